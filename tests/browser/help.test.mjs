// Help in steps, for a program and for blanks; what an exercise may ask for; and Python's early start.
import assert from "node:assert/strict";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import {
  ADJACENT,
  JAVASCRIPT,
  MISTAKEN,
  PYTHON,
  run,
  source,
  typeAtEnd,
  verdict,
} from "./support/code.mjs";
import { events, mount, press, reload, said, texts, visit } from "./support/tower.mjs";

const CODE = 'mode="code" code="javascript" disks="2"';

const NAMED = ADJACENT.replace('"A", "C", "B"', '"west", "east", "hub"');

/** The verdict, the lines of the fix, and the button for more. */
const help = (page) =>
  page.run(() =>
    [".help .remark, .fix > *", ".help > [aria-disabled=false]"]
      .flatMap((selector) => $$(selector))
      .map((each) => each.textContent),
  );
const last = async (page, type) => (await events(page)).findLast((each) => each.type === type);

inEachBrowser("help with blanks", (it) => {
  it("goes from the line to the reason to a fix, which is remembered as help", async (page) => {
    const wrong = "1m.h1fts.mft.h1stf";
    await mount(page, `mode="write" disks="2" attempt="${wrong}" remember="help"`);
    await press(page, "Run");
    const outcome = "With 2 disks it tries an illegal move.";
    assert.deepEqual(await help(page), [`${outcome} Look at line 5.`, "Why?"]);

    const why = await page.until(() => control("Why?"));
    await page.driver.actions().doubleClick(why).perform();
    assert.deepEqual(await help(page), [
      `${outcome} The call on line 5 put disk 1 on C, but disk 2 needs C free.`,
      "Show a fix",
    ]);
    assert.equal(await page.run(() => tower().position), "CA");

    await page.run(() => control("Show a fix").focus());
    await page.keys(Key.ENTER);
    const change = ["5 − hanoi(n - 1, from, to, spare)", "5 + hanoi(n - 1, from, spare, to)"];
    assert.deepEqual(await help(page), ["Try this change:", ...change, "Apply"]);
    assert.deepEqual(await page.axe(), []);
    for (const attempt of ["1m.h1fst.mft.h1stf", wrong, "1m.h1fst.mft.h1stf"]) {
      await page.keys(Key.ENTER);
      assert.equal(await page.run(() => tower().state.attempt), attempt);
    }

    await reload(page);
    await press(page, "Run");
    assert.equal((await last(page, "hanoi-solved")).assisted, true);
    await reload(page);
    await page.click("hanoi-tower >>> .line select option");
    assert.deepEqual(await texts(page, ".tally"), ["Solved earlier"]);
  });
});

inOneBrowser("help with a program", (it) => {
  it("gives the verdict before the fix, which never replaces what was typed since", async (page) => {
    await mount(page, `${CODE} remember="help"`);
    const [isEarly, report] = await page.run(async (source) => {
      const running = Object.assign(tower(), { source }).run();
      while (!$(".help .bad")) await sleep(5);
      return [!events.some(({ report }) => report), await running];
    }, MISTAKEN);
    assert.equal(isEarly, true);
    assert.equal(report.repair.line, 5);
    const failure = await last(page, "hanoi-problem");
    assert.deepEqual([failure.report, failure.assisted], [report, false]);

    await press(page, "Why?");
    await press(page, "Show a fix");
    await press(page, "Apply");
    assert.equal(await source(page), JAVASCRIPT);
    await press(page, "Undo");
    assert.equal(await source(page), MISTAKEN);
    await typeAtEnd(page, " ");
    assert.deepEqual(await help(page), [
      "Try this change:",
      "5 −   return first + 1 + hanoi(n - 1, spare, from, to);",
      "5 +   return first + 1 + hanoi(n - 1, spare, to, from);",
    ]);
    await page.keys(Key.BACK_SPACE);
    await press(page, "Apply");
    await page.run(() => tower().run());
    const success = await last(page, "hanoi-solved");
    assert.deepEqual([success.report.verdict, success.assisted], ["correct", true]);

    await reload(page);
    assert.deepEqual(await texts(page, ".tally"), ["Solved earlier"]);
    await mount(page, `${CODE} remember="help" rules="cyclic"`);
    assert.deepEqual([await source(page), await texts(page, ".tally")], [JAVASCRIPT, [""]]);
  });

  it('offers no fix with repair="off", and keeps a verdict whose search is stopped', async (page) => {
    await mount(page, `${CODE} repair="off"`);
    assert.equal((await run(page, MISTAKEN)).repair, undefined);
    assert.equal((await last(page, "hanoi-problem")).report.repair, undefined);
    await press(page, "Why?");
    assert.match((await help(page)).at(-1), /has to end on Z\.$/);

    const report = await page.run(async () => {
      const running = tower().run();
      while (!$(".help .bad")) await sleep(5);
      tower().stop();
      return running;
    });
    assert.equal(report.verdict, "wrong");
    assert.equal((await events(page)).filter((each) => each.report).length, 1);

    await mount(page, 'mode="write" attempt="1m.h1fts.mft.h1stf" repair="off"');
    assert.match((await help(page)).at(-1), /needs C free\.$/);
  });
});

inOneBrowser("a tip", (it) => {
  it("says how to begin, and what a peg, a move and a base case are", async (page) => {
    await mount(page, CODE);
    await page.run(() => tower().run());
    await press(page, "Why?");
    assert.match(await verdict(page), /Before this move, have the function call itself/);
    await run(page, JAVASCRIPT.replace('"X"', "A"));
    assert.match(await verdict(page), /needs quotes: "A"\.$/);
    await run(page, JAVASCRIPT.replace('console.log(from, "->", to)', "move disk n: from -> to"));
    assert.match(await verdict(page), /There is no move disk here/);
    await run(page, JAVASCRIPT.replace('console.log(from, "->", to)', "moveDisk(n, from, to)"));
    assert.match(await verdict(page), /\nThere is no moveDisk here: to make a move, print it\.$/);
    await run(page, MISTAKEN.replace("if (n === 0) return 0;", ""));
    await press(page, "Why?");
    assert.match(await verdict(page), /no base case.* returns when no disks are left\.$/);
  });

  it('is not given for a move that is defined, or towards the answer with repair="off"', async (page) => {
    await mount(page, `${CODE} repair="off"`);
    await page.run(() => tower().run());
    await press(page, "Why?");
    assert.match(await verdict(page), /disk 1 is on top of it\.$/);
    await run(page, "function moveDisk(n) {}\nmoveDisk(1 2);");
    assert.match(await verdict(page), /cannot be run as it is written/);
    assert.doesNotMatch(await verdict(page), /There is no/);
  });
});

inOneBrowser("an exercise", (it) => {
  it("holds a program to its rules, pegs, names and demands, with a starter to match", async (page) => {
    const set = (attributes) => page.run((all) => void Object.assign(tower(), all), attributes);
    await mount(page, `${CODE} pegs="4" to="B"`);
    assert.match(await source(page), /spare1, spare2\).*hanoi\(3, "A", "B", "C", "D"\)/s);
    await set({ pegs: 3, to: null, rules: "adjacent", names: "west,hub,east", recursive: true });
    assert.match(await source(page), /^\/\/ .*west <-> hub <-> east\n.*"west", "east", "hub"/s);
    assert.match(await said(page), /never between west and east\. Use recursion\.$/);
    assert.equal((await run(page, NAMED)).verdict, "correct");

    await set({ rules: "classic", optimal: true });
    assert.equal(await source(page), NAMED);
    const verdictOn = async () => {
      const running = tower().run();
      while (!$(".help .bad")) await sleep(5);
      tower().stop();
      return (await running).blame.code;
    };
    assert.equal(await page.run(verdictOn), "not-fewest");

    await set({ start: "AB" });
    await page.until(() => said().includes("needs one whole tower"));
  });

  it("is set in Options on the main page, and shared", async (page) => {
    await visit(page, "index.html#rules=cyclic&disks=3");
    await page.click("[data-mode=write]");
    assert.match(await source(page), /^# .*A -> B -> C -> A\ndef /);
    await page.click("#show-more");
    await page.click("[name=rules] [value=adjacent]");
    for (const demand of ["recursive", "ends", "repair"])
      await page.click(`#demands [value=${demand}]`);
    await page.keys(Key.ESCAPE);
    await page.click("[name=writing][value=javascript]");
    await page.click("#share");
    const link = await page.until(() => document.getElementById("link").value);
    const { source: text, ...options } = Object.fromEntries(
      new URLSearchParams(link.split("#")[1]),
    );
    assert.match(text, /^\/\/ .*A <-> B <-> C\n/);
    assert.deepEqual(options, {
      ...{ mode: "code", code: "javascript", disks: "3", rules: "adjacent", from: "A", to: "C" },
      ...{ recursive: "true", repair: "off", panels: "stack tree output" },
    });

    await page.keys(Key.ESCAPE);
    await page.click("[name=writing][value=write]");
    assert.equal(await page.run(() => tower().rules), null);
    await page.click("[data-mode=play]");
    assert.deepEqual(await page.run(() => [tower().rules, tower().repair]), ["adjacent", null]);
    assert.equal(await page.run(() => document.querySelectorAll("optgroup option").length), 0);
  });
});

inOneBrowser("Python", (it) => {
  it("says why its starter has no `from`, and again to whoever types it", async (page) => {
    const names = /Python reserves the word from, so write source for "from" and target for "to"/;
    await mount(page, 'mode="code" repair="off"');
    const starter = await source(page);
    assert.match(await verdict(page), names);
    await run(page, starter.replace("print", "hanoi(n - 1, from, spare, to)\n    print"));
    assert.match(await verdict(page), /Line 2 uses "from" as a name/);
    assert.match(await verdict(page), names);
    await run(page, starter.replace('"->", target', '"->", to'));
    assert.match(await verdict(page), names);
    await run(page, "def move(n, from, to, via):\n    pass\n");
    assert.match(await verdict(page), /Choose another name\.$/);
  });

  it("has a fix for a first call that was indented into the function", async (page) => {
    await mount(page, 'mode="code"');
    const { repair } = await run(page, PYTHON.replace("\nhanoi(3", "\n    hanoi(3"));
    assert.deepEqual(repair, { line: 8, removed: 1, inserted: ['hanoi(3, "A", "C", "B")'] });
    await press(page, "Why?");
    assert.match(await verdict(page), /Line 8 calls .* Check the indentation/);
  });

  it("starts to load at the first edit, unless the reader saves data", async (page) => {
    await mount(page, 'mode="code"');
    const saveData = (saveData) =>
      void Object.defineProperty(navigator, "connection", {
        value: { saveData },
        configurable: true,
      });
    await page.run(saveData, true);
    await typeAtEnd(page, "#");
    const isAsked = () =>
      performance.getEntriesByType("resource").some(({ name }) => /runner/.test(name));
    await page.run(() => sleep(300));
    assert.equal(await page.run(isAsked), false);
    await page.run(saveData, false);
    await page.keys("#");
    await page.until(() => /^(Loading|Starting) Python/.test($(".preloading").textContent));
    assert.equal(await page.run(isAsked), true);
  });
});
