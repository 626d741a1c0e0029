// Where a program runs: what it cannot reach, its limits, and where its files come from.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listen } from "../../tools/serve.mjs";
import { examples } from "../node/support/docs.mjs";
import { inEachBrowser } from "./support/browsers.mjs";
import { JAVASCRIPT, PYTHON, run, verdict } from "./support/code.mjs";
import { ROOT, startSite } from "./support/site.mjs";
import { equip, events, host, mount, press, said } from "./support/tower.mjs";

const TAG = '<hanoi-tower mode="code" code="javascript"></hanoi-tower>';
const CORPUS = join(ROOT, "tests/corpus/programs");
const LANGUAGES = { py: "python", js: "javascript" };

const passes = async (page, source = JAVASCRIPT) =>
  assert.equal((await run(page, source))?.verdict, "correct", await verdict(page));

/** Asks the test's own server in each way that a worker has, and tells what else it can see. */
async function reachOut(origin) {
  const attempts = {
    fetch: (url) => globalThis.fetch(url, { mode: "no-cors" }),
    request(url) {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    },
    script: (url) => globalThis.importScripts(url),
    module: (url) => new Function("url", "return import(url)")(url),
    events: (url) => new EventSource(url),
    socket: (url) => new WebSocket(url.replace("http", "ws")),
  };
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      Promise.resolve(attempt(`${origin}/${name}`)).catch(() => {});
    } catch {}
  }
  const seen = ["document", "parent", "localStorage"].filter((name) => name in globalThis);
  try {
    indexedDB.open("test");
    seen.push("indexedDB");
  } catch {}
  // The worker ends with the run, so this gives its requests the time to leave.
  new Function("for (const end = Date.now() + 300; Date.now() < end; );")();
  throw new Error(`origin ${globalThis.origin}, sees [${seen}]`);
}

let commandReports;

/** By path. It runs once for all the browsers. */
function gradedByCommand() {
  const paths = readdirSync(CORPUS, { recursive: true })
    .filter((name) => /\.(py|js)$/.test(name))
    .map((name) => join(CORPUS, name));
  const grade = [join(ROOT, "dist/cli.mjs"), "grade", "--json", ...paths];
  const lines = spawnSync(process.execPath, grade, { encoding: "utf8" }).stdout.trim().split("\n");
  assert.equal(lines.length, paths.length);
  return lines.map((line) => JSON.parse(line));
}

/** Each version of Python, and each browser, words its errors in its own way. */
function withoutErrorText(report) {
  const { error: _, ...facts } = report.blame?.facts ?? {};
  return report.blame ? { ...report, blame: { ...report.blame, facts } } : report;
}

inEachBrowser("the sandbox", (it) => {
  it("lets no request out, and shows a program nothing of the page", async (page, t) => {
    const asked = new Set();
    const server = await listen(async (path) => void asked.add(path));
    t.after(server.close);
    const program = `(${reachOut})(${JSON.stringify(server.origin)})`;
    await host(page, TAG);
    await run(page, program);
    assert.match(await verdict(page), /origin null, sees \[\]/);
    assert.deepEqual([...asked], []);

    // The same program in a plain worker, to show that the server would have heard.
    await page.run((program) => {
      window.worker = new Worker(
        URL.createObjectURL(new Blob([program], { type: "text/javascript" })),
      );
      return sleep(1000);
    }, program);
    assert.ok(asked.has("/request") && asked.has("/script"), String([...asked]));
  });

  it("gives the command's report, and ends each of Python's limits cleanly", async (page) => {
    commandReports ??= gradedByCommand();
    await mount(page, 'mode="code"');
    // Chromium takes the whole corpus, and the others a sample.
    const stride = page.name === "chromium" ? 1 : 5;
    for (const { file, ...expected } of commandReports.filter((_, at) => at % stride === 0)) {
      const report = await run(page, readFileSync(file, "utf8"), LANGUAGES[file.split(".").pop()]);
      assert.deepEqual(withoutErrorText(report), withoutErrorText(expected), file);
    }

    const endings = {
      "while True:\n    pass": "endless-loop",
      "while True:\n    print('A -> B' * 99)": /too-much-output|endless-loop/,
      "big = 'x' * 300_000_000": "out-of-memory",
      "import js": "unavailable",
    };
    for (const [lines, code] of Object.entries(endings))
      assert.match((await run(page, PYTHON + lines, "python")).blame.code, new RegExp(code));
    // Each of the eight towers would find what the one before it left.
    await passes(page, `import math\nassert math.pi > 3\nmath.pi = 0\n${PYTHON}`);
    await passes(
      page,
      `import asyncio\n${PYTHON.replace(/^hanoi.*/m, "async def main():\n    $&\nasyncio.run(main())")}`,
    );
    assert.deepEqual(await page.errors(), []);
  });

  it("stops a line that never ends, and replaces a runner that has gone", async (page) => {
    await host(page, TAG);
    await page.run(() => {
      tower().source = 'new Function("for (;;);")()';
      window.running = tower().run();
    });
    await page.until(() => $(".outcome").textContent.includes("Running"));
    await page.run(() => frames(20));
    await press(page, "Stop");
    assert.equal(await page.run(() => window.running), null);
    assert.equal(await verdict(page), "The run was stopped.");
    await passes(page);
    await page.run(() => document.querySelector("iframe").remove());
    await passes(page);
  });

  it("ends such a line by itself, in time", async (page, t) => {
    if (page.name !== "chromium")
      return t.skip("The timer is the page's own, and the wait is long.");
    await host(page, TAG);
    assert.equal((await run(page, 'new Function("for (;;);")()')).blame.code, "out-of-time");
    await passes(page);
  });

  it("works from file://, from another origin, in an iframe and under the manual's policy", async (page, t) => {
    await page.openFile("embed.html#mode=code&code=javascript");
    await equip(page);
    await passes(page);

    const other = await startSite();
    t.after(other.close);
    await page.host(`${TAG}<script src="${other.origin}/hanoi.js"></script>`);
    await equip(page);
    await passes(page);

    const [policy] = examples("docs/code-mode.md", "text");
    await host(page, TAG, { headers: { "content-security-policy": policy.trim() } });
    await passes(page);
    assert.deepEqual(await page.errors(), []);

    await page.host(
      '<iframe sandbox="allow-scripts" src="embed.html#mode=code&code=javascript"></iframe>',
    );
    await page.driver.switchTo().frame(0);
    await equip(page);
    await passes(page);
  });

  it("names a file that is missing or blocked, and tries it again", async (page) => {
    const built = (name) => readFileSync(join(ROOT, "dist", name));
    const open = () =>
      page.host(`${TAG}<script src="copy/hanoi.js"></script>`).then(() => equip(page));
    page.serve("copy/hanoi.js", built("hanoi.js"));
    await open();
    assert.match(await said(page), /copy\/code\/mode\.js did not load/);

    page.serve("copy/code/mode.js", built("code/mode.js"));
    await open();
    for (const name of ["runner.js", "runner.html", "javascript.js"]) {
      assert.equal(await run(page, JAVASCRIPT), null);
      assert.ok((await verdict(page)).includes(`copy/code/${name} did not`), await verdict(page));
      page.serve(`copy/code/${name}`, built(`code/${name}`));
    }
    await passes(page);

    const headers = {
      "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'",
    };
    await host(page, TAG, { headers });
    assert.equal(await run(page, JAVASCRIPT), null);
    assert.match(await verdict(page), /blocks .*runner\.html\. Allow it in frame-src/);
    assert.equal((await events(page))[0].problem.code, "blocked-file");
  });
});
