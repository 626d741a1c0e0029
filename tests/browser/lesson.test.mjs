// The lesson, from its first step to its last, and the figures that it is made of.
import assert from "node:assert/strict";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { ADJACENT, JAVASCRIPT } from "./support/code.mjs";
import { defineHiddenText } from "./support/hidden-text.mjs";
import { openStep, STEPS } from "./support/lesson.mjs";
import { peg, press, visit } from "./support/tower.mjs";

const outcome = (page) => page.run(() => document.getElementById("outcome").textContent);
const doneSteps = (page) =>
  page.run(() => [...document.querySelectorAll("#steps .done")].map(({ hash }) => hash.slice(1)));
const openId = (page) => page.run(() => tower().parentElement.id);

/** "AB3" carries three disks. */
const play = (page, moves) =>
  page.run((moves) => {
    tower().reset();
    for (const [from, to, disks = 1] of moves.split(" ")) tower().carry(from + to, Number(disks));
  }, moves);

inEachBrowser("the lesson", (it) => {
  it("checks a step, offers the next, and remembers both", async (page) => {
    await page.resize(375, 600);
    await visit(page, "tutorial.html");
    for (const [from, to] of ["AB", "AC", "BC"])
      await page.drag(`#two ${peg(from)}`, `#two ${peg(to)}`);
    assert.match(await outcome(page), /^The small disk had to get out of the way/);
    await page.click("#next.primary");
    await page.until(() => document.activeElement.textContent === "Try three disks");
    await page.click("#next:not(.primary)");
    await page.until(() => tower().parentElement.id === "carry");
    assert.equal(await outcome(page), "");

    await visit(page, "tutorial.html");
    assert.deepEqual([await openId(page), await doneSteps(page)], ["carry", ["two"]]);
    await page.click("#steps a");
    await page.until(() => tower().position === "CC");
    assert.match(await outcome(page), /^The small disk/);
    await page.driver.navigate().back();
    await page.until(() => tower().parentElement.id === "carry");
  });
});

inOneBrowser("the lesson", (it) => {
  it("counts each step only when it is done as asked", async (page) => {
    await visit(page, "tutorial.html#three");
    await page.run(() => Object.assign(tower(), { speed: 1000 }).play());
    await page.until(() => tower().position === "CCC");
    assert.match(await outcome(page), /do it yourself/);
    await play(page, "AC AB CB AC BA BC AC");

    await openStep(page, "carry");
    await play(page, "AC3 CB3 AC BC3");
    assert.match(await outcome(page), /^Three gestures are enough/);
    await play(page, "AB3 AC BC3");

    await openStep(page, "function");
    await page.find("#lines [value='15']:disabled");
    for (const position of ["BBBA", "BBBC", "CCCC"]) {
      assert.equal(await outcome(page), "");
      await page.click("#lines .primary");
      assert.equal(await page.run(() => tower().position), position);
    }

    for (const step of ["one-call", "blanks"]) {
      await openStep(page, step);
      for (const attempt of ["1m.h1fst.mft.h1sft", "1m.h1fst.mft.h1stf"]) {
        assert.equal(await outcome(page), "");
        await page.run((attempt) => Object.assign(tower(), { attempt }).run(), attempt);
      }
    }

    await openStep(page, "predict");
    const showAll = () => {
      for (let press = 0; press < 14; press++) $(".controls .toggle").click();
    };
    await page.run(showAll);
    assert.match(await outcome(page), /at the first try\.$/);
    await press(page, "Reset");
    await page.run(() => {
      for (const [at, select] of $$(".chooser select").entries()) select.value = "2ABC"[at];
    });
    await press(page, "Check");
    await page.run(showAll);

    await openStep(page, "count");
    await page.click("#moves");
    await page.keys("30", Key.ENTER);
    assert.match(await outcome(page), /^Not quite/);
    await page.keys(Key.BACK_SPACE, "1", Key.ENTER);

    // In JavaScript, which starts much sooner than Python.
    for (const [step, source] of Object.entries({ program: JAVASCRIPT, variation: ADJACENT })) {
      await openStep(page, step);
      await page.run((set) => Object.assign(tower(), set).run(), { code: "javascript", source });
    }
    assert.deepEqual(await doneSteps(page), STEPS.slice(1));
    assert.deepEqual(await page.axe(), []);
    await page.click("#next");
    await page.until(() => location.pathname === "/index.html");
  });

  it("has the board in view with Run, at the foot of a phone's page", async (page) => {
    await page.resize(375, 664);
    await visit(page, "tutorial.html#program");
    await page.until(() => control("Run"));
    const [board, run] = await page.run(() => {
      scrollTo(0, document.body.scrollHeight);
      return [$("[part=board]"), control("Run")].map((each) =>
        each.getBoundingClientRect().toJSON(),
      );
    });
    assert.ok(board.top >= 0 && run.bottom <= 664, JSON.stringify([board, run]));
  });

  it("is whole at every step, in each language and at each width", async (page) => {
    await visit(page, "tutorial.html#one-call&lang=ar&theme=dark");
    assert.deepEqual(await page.run(() => [document.dir, document.documentElement.dataset.theme]), [
      "rtl",
      "dark",
    ]);
    await defineHiddenText(page);
    const faults = [];
    const windows = {
      ar: [320, 568],
      de: [320, 568],
      es: [390, 664],
      zh: [704, 900],
      en: [1366, 650],
    };
    for (const [lang, size] of Object.entries(windows)) {
      await page.resize(...size);
      await page.click(`#language [value=${lang}]`);
      await page.until((lang) => document.documentElement.lang === lang, lang);
      for (const step of STEPS) {
        await openStep(page, step);
        const found = await page.run(async () => {
          const step = tower().parentElement;
          step.querySelector("details")?.setAttribute("open", "");
          tower().redo();
          await frames(2);
          const { scrollWidth, clientWidth } = document.documentElement;
          const faults = hiddenTextIn(document.body, ...step.querySelectorAll("hanoi-tower"));
          if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
          if (step.textContent.includes("`")) faults.push("code is not set as code");
          return faults;
        });
        faults.push(...found.map((fault) => `${step} in ${lang}: ${fault}`));
      }
    }
    assert.deepEqual(faults, []);
    assert.equal(
      await page.run(() => document.querySelector("#program p code").textContent),
      "print",
    );
  });
});
