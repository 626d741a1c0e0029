// Presenting and predicting.
import assert from "node:assert/strict";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { cutOff } from "./support/layout.mjs";
import {
  equip,
  events,
  mount,
  peg,
  position,
  press,
  reload,
  said,
  texts,
  visit,
} from "./support/tower.mjs";

const DECK = `<!doctype html>
  <link rel="stylesheet" href="node_modules/reveal.js/dist/reveal.css">
  <div class="reveal"><div class="slides">
    <section>One</section>
    <section style="height: 100%"><hanoi-tower mode="watch" disks="2" present></hanoi-tower></section>
    <section>Three</section>
  </div></div>
  <script src="node_modules/reveal.js/dist/reveal.js"></script>
  <script src="hanoi.js"></script>
  <script>Reveal.initialize({ transition: "none" })</script>`;

const answers = async (page) =>
  (await events(page)).filter(({ type }) => type === "hanoi-answer").map(({ correct }) => correct);

inEachBrowser("presenting", (it) => {
  it("fills the window in large type, and steps by a clicker with nothing focused", async (page) => {
    await page.resize(1920, 1080);
    await visit(page, "index.html#mode=watch&present");
    await page.keys(Key.PAGE_DOWN, Key.ARROW_RIGHT, Key.SPACE, Key.ARROW_DOWN, Key.PAGE_UP);
    assert.equal(await page.run(() => tower().state.frame), "3");
    assert.deepEqual(await cutOff(page), []);
    const smallest = await page.run(() => {
      const withText = $$(":not(:has(*), :empty)").filter((each) => each.offsetParent);
      return Math.min(...withText.map((each) => parseFloat(getComputedStyle(each).fontSize)));
    });
    assert.ok(smallest >= 26, `${smallest} px`);
    assert.equal(await (await page.find("#options")).isDisplayed(), false);
    await page.keys(Key.ESCAPE);
    assert.equal(await (await page.find("#options")).isDisplayed(), true);
  });

  it("plays by the pegs' letters and steps by a clicker, in full screen", async (page) => {
    await visit(page, "index.html#disks=2");
    await page.click("#present");
    await page.until(() => document.fullscreenElement);
    await page.keys("ab", Key.PAGE_DOWN);
    assert.equal(await position(page), "BC");
    await page.keys(Key.PAGE_UP, Key.PAGE_UP);
    assert.equal(await position(page), "AA");
    await page.run(() => document.exitFullscreen());
    await page.until(() => !tower().present);
  });

  it("takes a slide deck's keys until its end, and then lets the slide turn", async (page) => {
    await page.host(DECK);
    await equip(page);
    await page.until(() => Reveal.isReady());
    const seen = [];
    for (const key of [...Array(5).fill(Key.PAGE_DOWN), Key.PAGE_UP, Key.PAGE_UP]) {
      await page.keys(key);
      await page.run(() => sleep(100));
      seen.push(await page.run(() => `${Reveal.getIndices().h}${tower().position}`));
    }
    assert.deepEqual(seen, ["1AA", "1BA", "1BC", "1CC", "2CC", "1CC", "1BC"]);
  });
});

inOneBrowser("predicting", (it) => {
  it("starts from the page's buttons", async (page) => {
    await visit(page, "index.html#mode=watch");
    await page.click("[name=predicts]");
    assert.match(await said(page), /^Which move comes next\?/);
    await page.click("#present");
    await page.until(() => tower().present);
    await page.keys(Key.PAGE_DOWN);
    assert.equal(await position(page), "BAAA");
    await page.click("#leave");
  });

  it("hides the future, answers a wrong move from the current call, and counts first tries", async (page) => {
    await mount(page, 'mode="watch" disks="2" predict="move" panels="code tree moves"');
    const future = () => [
      $$(".node.future").length,
      $$(".rows button").length,
      $(".scrubber input").max,
    ];
    await page.drag(peg("A"), peg("C"));
    assert.equal(await position(page), "AA");
    assert.match(await said(page), /calls hanoi\(1, A, B, C\), .* from A to B\.$/);
    assert.deepEqual((await texts(page, ".remark code")).slice(-2), ["from", "to"]);
    await page.drag(peg("A"), peg("B"));
    await page.run(() => tower().seek(3));
    await page.run(() => $$("[role=tab]").at(-1)?.click());
    assert.deepEqual(await page.run(future), [0, 1, "1"]);
    await press(page, "Show me");
    await page.drag(peg("B"), peg("C"));
    assert.match(await said(page), /\. Done\. You had 1 of 3 answers right at the first try\.$/);
    assert.deepEqual(await answers(page), [false, true, true]);
  });

  it("has a way back to the question from the tree's root and the last move", async (page) => {
    await mount(page, 'mode="watch" disks="3" predict="move" step="3" panels="tree moves"');
    for (const [earlier, way] of [
      ["[role=treeitem]", "Continue"],
      [".rows button:last-child", "Continue"],
      [".rows button:last-child", "Next"],
    ]) {
      await page.click(`hanoi-tower >>> ${earlier}`);
      assert.doesNotMatch(await said(page), /^Which move/);
      await press(page, way);
      assert.match(await said(page), /^Which move/);
      assert.equal(await position(page), "BBA");
    }
  });

  it("keeps its score through a reload and a visit to another tab", async (page) => {
    await visit(page, "index.html#mode=watch&disks=2&predict=move");
    const move = (move) => page.run((move) => tower().move(move), move);
    await move("AC");
    await reload(page);
    await move("AB");
    await move("AC");
    await page.click("[data-mode=play]");
    await page.click("[data-mode=watch]");
    await move("BC");
    assert.match(await said(page), /2 of 3 answers right/);
  });

  it("asks for the next call's arguments", async (page) => {
    await mount(page, 'mode="watch" disks="2" predict="call" panels="stack"');
    const answer = async (...values) => {
      await page.run((values) => {
        for (const [at, select] of $$(".chooser select").entries()) select.value = values[at];
      }, values);
      await press(page, "Check");
      return said(page);
    };
    assert.equal(await answer("1", "A", "", ""), "Choose every argument first.");
    assert.match(
      await answer("1", "A", "C", "B"),
      /In this call, spare is B\. .* becomes hanoi\(1, A, B, C\)\.$/,
    );
    assert.match(
      await answer("1", "A", "B", "C"),
      /^Right\. .* becomes .*\. It has returned, and hanoi\(2, A, C, B\) goes on\. Which call/,
    );
    assert.match(await answer("1", "B", "C", "A"), /1 of 2 answers right/);
    assert.deepEqual(await answers(page), [false, true, true]);
    assert.equal(await position(page), "CC");
  });
});
