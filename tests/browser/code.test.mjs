// Code mode as a learner and an author meet it. JavaScript stands for both languages, as it starts
// at once; sandbox.test.mjs runs Python.
import assert from "node:assert/strict";
import { examples } from "../node/support/docs.mjs";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { EDITOR, JAVASCRIPT, MISTAKEN, run, source, typeAtEnd, verdict } from "./support/code.mjs";
import { cutOff } from "./support/layout.mjs";
import { equip, events, host, mount, press, said, texts, visit } from "./support/tower.mjs";

const FIGURE = 'mode="code" code="javascript" disks="2"';

const linkTo = (options) => `index.html#${new URLSearchParams({ mode: "code", ...options })}`;
const choose = (page, way) => page.click(`[name=writing][value=${way}]`);

/** The numbers of the editor's lines that match. */
const marked = (page, selector) =>
  page.run(
    (selector) => $$(".pce-line").flatMap((line, at) => (line.matches(selector) ? at + 1 : [])),
    selector,
  );
const stack = (page) => page.run(() => $$("[part=stack] li").map((row) => row.textContent));
const towers = (page) => page.run(() => $$(".towers button").map((mark) => mark.title));

inEachBrowser("the editor", (it) => {
  it("takes a learner from a failure to a pass", async (page) => {
    await mount(page, FIGURE);
    await page.run((source) => void Object.assign(tower(), { source }), MISTAKEN);
    await press(page, "Run");
    await page.until(() => $(".help .bad"));
    await page.run(async () => {
      while (!events.some(({ report }) => report)) await sleep(20);
    });
    assert.equal(await verdict(page), "It works for 1 disk and fails for 2. Look at line 5.");
    await press(page, "Why?");
    assert.match(await verdict(page), /^It works for 1 disk and fails for 2\. Line 5 /);
    assert.deepEqual(await towers(page), ["1 disk: solved", "2 disks: fails"]);
    assert.deepEqual(await marked(page, ".guilty"), [5]);
    assert.match(await said(page), /^It goes wrong here/);
    assert.equal((await stack(page)).at(-1), "hanoi(n=1, from='Y', to='X', spare='Z') just called");
    const { type, by, problem } = (await events(page)).find(({ report }) => report);
    assert.deepEqual([type, by, problem.line, problem.disks], ["hanoi-problem", "user", 5, 2]);
    assert.deepEqual(await page.axe(), []);

    await page.run(() => {
      const at = tower().source.indexOf("from, to);\n}");
      $(".pce-textarea").focus();
      $(".pce-textarea").setSelectionRange(at, at + "from, to".length);
    });
    await page.keys("to, from");
    assert.equal(await page.run(() => tower().source), JAVASCRIPT);
    assert.match(await said(page), /^You have changed the program/);
    assert.deepEqual(await marked(page, "[aria-current]"), []);

    await page.keys([Key.CONTROL, Key.ENTER]);
    await page.until(() => events.some(({ type }) => type === "hanoi-solved"));
    assert.equal((await towers(page)).length, 8);
    assert.deepEqual(await marked(page, ".guilty"), []);
    await press(page, "5 disks: solved");
    assert.equal(await page.run(() => tower().position), "AAAAA");
    assert.deepEqual(await page.errors(), []);
  });

  it("leaves a block of Python after its return", async (page) => {
    await mount(page, 'mode="code" code="python" source=""');
    await page.click(EDITOR);
    await page.keys("def f", Key.END, ":", Key.ENTER, "if n:", Key.ENTER, "return", Key.ENTER);
    await page.keys("returned = 1", Key.ENTER, "b");
    assert.equal(await source(page), "def f:\n    if n:\n        return\n    returned = 1\n    b");
    await page.keys(Key.ENTER, "return b", Key.ENTER, "f()");
    assert.match(await source(page), /\n {4}return b\nf\(\)$/);
  });

  it("adds no quote or bracket to what is typed above other lines", async (page) => {
    await mount(page, 'mode="code" code="python" source="\n    hanoi(n)"');
    await page.click(EDITOR);
    const typed = 'print(f"Disk {n}: {source} -> {target}")';
    await page.keys([Key.CONTROL, Key.HOME], typed);
    assert.equal(await source(page), `${typed}\n    hanoi(n)`);
  });

  it("indents, lets Tab leave, and loses no text to a script", async (page) => {
    await mount(page, `${FIGURE} source=""`);
    const aids = () =>
      ["autocapitalize", "autocorrect", "spellcheck"].map((name) =>
        $(".pce-textarea").getAttribute(name),
      );
    assert.deepEqual(await page.run(aids), ["off", "off", "false"]);
    await page.click(EDITOR);
    assert.match(await (await page.find("hanoi-tower >>> .keys")).getText(), /^Escape, then Tab/);
    await page.keys("if (a) {", Key.ENTER, "b", Key.ESCAPE, Key.TAB);
    assert.equal(await page.run(() => $(".keys").offsetHeight), 0);
    const typed = "if (a) {\n  b\n}";
    assert.equal(await source(page), typed);
    assert.equal(await page.run(() => tower().shadowRoot.activeElement.localName), "button");

    await page.run(() => void Object.assign(tower(), { disks: 5 }));
    assert.equal(await source(page), typed);
    await page.run(() => void Object.assign(tower(), { source: "other" }));
    assert.equal(await source(page), "other");
    await page.click(EDITOR);
    await page.keys([Key.CONTROL, "z"]);
    assert.equal(await page.run(() => tower().source), typed);
  });
});

inOneBrowser("code mode", (it) => {
  it("steps through the program's own lines, calls, values and output", async (page) => {
    await mount(page, FIGURE);
    await run(page, JAVASCRIPT);
    const output = () => page.run(() => $("[part=output]:not(.empty) code")?.textContent ?? "");
    await page.run(() => tower().seek(1));
    assert.deepEqual(await stack(page), [
      "main program waiting on line 7",
      "hanoi(2, 'X', 'Z', 'Y') waiting on line 3",
      "hanoi(n=1, from='X', to='Y', spare='Z') did line 4",
    ]);
    assert.equal(await said(page), "Disk 1 moved from X to Y.");
    assert.equal(await output(), "X -> Y\n");

    await press(page, "More");
    await press(page, "Step out");
    assert.equal((await stack(page)).at(-1), "hanoi(1, 'X', 'Y', 'Z') returned 1");
    await press(page, "Step over");
    assert.deepEqual(await marked(page, "[aria-current]"), [4]);
    await page.run(() => $$("[role=treeitem]")[0].click());
    assert.equal((await stack(page)).at(-1), "hanoi(n=2, from='X', to='Z', spare='Y') just called");
    assert.equal(await output(), "");

    const nextLine = () => {
      tower().stepInto();
      return $$(".working:not(.unseen) :is(.filled, .answer)").map((each) => each.textContent);
    };
    assert.deepEqual(await page.run(nextLine), ["n2", "no"]);
    assert.deepEqual(await page.run(nextLine), ["n - 11", "from'X'", "spare'Y'", "to'Z'"]);
    assert.equal(await said(page), "Line 3 is about to call hanoi(1, 'X', 'Y', 'Z').");

    const [forwards, backwards] = await page.run(() => {
      const seen = [[], []];
      const look = () => [tower().position, $("[part=stack]").textContent].join();
      for (tower().reset(); control("Step into").ariaDisabled !== "true"; tower().stepInto())
        seen[0].push(look());
      while (seen[1].length < seen[0].length) {
        tower().stepInto({ back: true });
        seen[1].unshift(look());
      }
      return seen;
    });
    assert.ok(forwards.length > 30);
    assert.deepEqual(backwards, forwards);
  });

  it("marks a syntax error in place, and shows an endless recursion's first calls", async (page) => {
    await mount(page, FIGURE);
    await run(page, JAVASCRIPT.replace("first + 1", "first oops"));
    assert.deepEqual(await marked(page, ".guilty"), [5]);
    assert.equal(await page.run(() => $(".squiggle u").textContent), "oops");

    await run(page, JAVASCRIPT.replace("if (n === 0) return 0;", ""));
    await press(page, "Why?");
    assert.match(await verdict(page), /never end/);
    await page.run(() => $$("[role=treeitem]").at(-1).click());
    assert.match((await stack(page)).join(), /hanoi\(1,.*hanoi\(0,.*hanoi\(-1,/);
  });

  it("opens an error inside the call that raised it, with its line in view", async (page) => {
    await page.resize(360, 640);
    await visit(page, linkTo({ code: "javascript" }));
    await run(page, "\n".repeat(30) + JAVASCRIPT.replace('"->", to', '"->", too'));
    assert.deepEqual(await marked(page, ".guilty[aria-current]"), [34]);
    assert.equal((await stack(page)).at(-1), "hanoi(n=1, from='X', to='Z', spare='Y') at line 34");
    assert.deepEqual(await cutOff(page), []);
  });

  it("puts the top level on no line, where the grader made the call", async (page) => {
    await mount(page, FIGURE);
    await run(page, JAVASCRIPT.replace(/hanoi\(3.*/, "").replace('"->", to', '"->", too'));
    const [top, ...calls] = await stack(page);
    assert.equal(top.trim(), "main program");
    assert.match(calls.at(-1), /at line 4$/);
  });

  it("blames nothing on a program that it cannot judge, and offers only steps that there are", async (page) => {
    await mount(page, FIGURE);
    const { verdict } = await run(
      page,
      'function hanoi(n) { if (n > 0) hanoi(n - 1); }\nhanoi(3);\nrequire("chalk");',
    );
    assert.equal(verdict, "unclear");
    assert.doesNotMatch(await said(page), /goes wrong/);
    assert.equal(await page.run(() => $$(".remark.bad").length), 0);

    await run(page, JAVASCRIPT.replace('"->", to', '"->", too'));
    assert.match(await said(page), /Step back to see what led to it/);
    await page.run(() => tower().undo());
    assert.match(await said(page), /at its start/);
  });

  it("runs on a double click and through a move in the page, and stops when removed", async (page) => {
    await mount(page, FIGURE);
    const stuck = 'new Function("for (;;);")()';
    await page.run((source) => void Object.assign(tower(), { source }), stuck);
    const button = await page.until(() => control("Run"));
    await page.driver.actions().doubleClick(button).perform();
    await page.run(() => void document.body.append(tower()));
    await page.until(() => $(".outcome").textContent.includes("Running"));
    const [report, seconds] = await page.run(async () => {
      const began = performance.now();
      const running = tower().run();
      tower().remove();
      return [await running, (performance.now() - began) / 1000];
    });
    assert.ok(report === null && seconds < 2, `${report} after ${seconds} s`);
  });

  it("says that it shows 8 of 10 disks, and prints no terminal's codes", async (page) => {
    await mount(page, 'mode="code" code="javascript" disks="10"');
    await run(
      page,
      JAVASCRIPT.replace('from, "->", to', '"\\x1b[1;32m" + from, "->", to + "\\x1b[0m"'),
    );
    await page.run(() => tower().seek(1));
    assert.deepEqual(await texts(page, ".tally, .output code"), [
      "A program is tried, and shown, on up to 8 disks.",
      "X -> Y",
    ]);
  });

  it("tells the ways that work for Java, before and after a Run", async (page) => {
    const java = "public class Hanoi {\n  public static void main(String[] args) {}\n}";
    const ways = /like Java,.* hanoi grade Hanoi\.java --format html .* Check page/;
    await mount(page, `${FIGURE} source="${java}"`);
    assert.match(await verdict(page), ways);
    await run(page, java);
    assert.match(await verdict(page), ways);
    assert.deepEqual(await marked(page, ".guilty"), []);
  });

  it("keeps what a program prints, names and throws as text", async (page) => {
    const markup = "<img src=x id=made>";
    await mount(page, FIGURE);
    await run(page, `${JAVASCRIPT.replace('"X"', `"${markup}"`)}throw new Error("${markup}");`);
    assert.ok((await verdict(page)).includes(markup));
    assert.equal(await page.run(() => $$("img").length), 0);
  });

  it("runs nothing unasked, and refuses a text that is too long", async (page) => {
    await mount(page, `${FIGURE} autoplay step="2"`);
    await page.run(() => tower().play() ?? sleep(200));
    const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
    assert.deepEqual((await page.run(loaded)).join().match(/code\/[\w.]+/g), ["code/mode.js"]);

    const isPasted = await page.run(() => {
      const paste = new Event("paste", { cancelable: true });
      paste.clipboardData = { getData: () => "x".repeat(50_000) };
      return $(".pce-textarea").dispatchEvent(paste);
    });
    assert.equal(isPasted, false);
    assert.match(await verdict(page), /at most 50,000 characters/);
    assert.equal(await run(page, "x".repeat(50_001)), null);
    assert.match(await said(page), /at most 50,000 characters/);
  });

  it("remembers the reader's text when the task changes, with a way to each text", async (page) => {
    await mount(page, `${FIGURE} remember="kept" source="first"`);
    await typeAtEnd(page, " mine");
    await mount(page, 'mode="code" code="javascript" disks="5" remember="kept" source="second"');
    assert.equal(await source(page), "first mine");
    await press(page, "Start again");
    assert.equal(await source(page), "second");
    await press(page, "Bring my text back");
    assert.equal(await source(page), "first mine");
  });

  it("does as its manual's examples say", async (page) => {
    const [withListing, withRules, withButton] = examples("docs/code-mode.md", "html");
    await page.host(withListing).then(() => equip(page));
    assert.match(await source(page), /^function hanoi.*\n {2}console/);
    await host(page, withRules);
    assert.match(await source(page), /^# .*A <-> B <-> C/);
    await host(page, withButton);
    await page.click("#hand-in");
    assert.equal(await page.until(() => document.getElementById("verdict").value), "wrong");
  });

  it("keeps each language's programs on the main page, whatever a link brings", async (page) => {
    await visit(page, "index.html#mode=write");
    await choose(page, "python");
    await typeAtEnd(page, "# snake");
    await choose(page, "javascript");
    await typeAtEnd(page, "// script");
    await page.click("[data-mode=play]");
    await page.click("[data-mode=write]");
    assert.match(await source(page), /^function.*script$/s);
    await visit(page, linkTo({}));
    assert.match(await source(page), /^def.*snake$/s);

    await visit(page, linkTo({ source: "linked" }));
    await typeAtEnd(page, "!");
    await page.run(() => {
      const menu = document.getElementById("programs");
      menu.dispatchEvent(new Event("pointerdown"));
      menu.querySelector("optgroup option").selected = true;
      menu.dispatchEvent(new Event("change"));
    });
    assert.match(await source(page), /^def.*snake$/s);
    await page.driver.navigate().back();
    await page.until(() => tower().source === "linked!");
    assert.deepEqual(await page.errors(), []);
  });

  it("is shared with what it needs, and saved with a word on what one file cannot do", async (page) => {
    await visit(page, linkTo({ code: "javascript", source: "</pre> mine" }));
    await page.click("#share");
    await page.until(() => document.getElementById("share-dialog").open);
    const notes = await page.run(() =>
      [...document.querySelectorAll(".for-code:not([hidden])")].map((note) => note.textContent),
    );
    assert.match(notes.join(), /copy the folder code.*cannot run programs/);
    await page.run(() => {
      HTMLAnchorElement.prototype.click = () => {};
      document.getElementById("save").click();
    });
    await page.host(await page.until(() => document.getElementById("file").value));
    await equip(page);
    const shown = () =>
      [...document.querySelectorAll("main > :is(p, pre)")].map((p) => p.textContent);
    const [note, program] = await page.run(shown);
    assert.match(note, /cannot run/);
    assert.equal(program, "</pre> mine");
    assert.deepEqual(await page.errors(), []);
  });

  it("carries finished blanks on as code, mistake and all", async (page) => {
    const expected = { "0r.h1fst.mft.h1stf": "correct", "1m.h1fst.mft.h1sft": "wrong" };
    for (const [attempt, verdict] of Object.entries(expected)) {
      await visit(page, `index.html#mode=write&code=javascript&attempt=${attempt}`);
      await page.click("#carry-on");
      assert.equal((await page.run(() => tower().run())).verdict, verdict);
    }
  });
});
