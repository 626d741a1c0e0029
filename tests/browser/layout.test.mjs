// What is in view together, in windows and boxes of every size.
import assert from "node:assert/strict";
import { inEachBrowser, inOneBrowser, Key } from "./support/browsers.mjs";
import { JAVASCRIPT, run, typeAtEnd } from "./support/code.mjs";
import { cutOff, partsInView } from "./support/layout.mjs";
import { follow, host, visit } from "./support/tower.mjs";

const MAIN = ["board", "status", "controls"];
const WINDOWS = [
  [390, 664, [...MAIN, "code", "stack"]],
  [360, 640, [...MAIN, "code", "stack"]],
  [844, 340, MAIN],
  [1366, 650, [...MAIN, "code", "stack", "tree"]],
  [1024, 768, [...MAIN, "code", "stack", "tree"]],
  [1920, 1080, [...MAIN, "code", "stack", "tree"]],
];
const WITH_PANELS = 'mode="watch" panels="code stack tree"';

const sizeOfTower = (page) => page.run(() => [tower().offsetWidth, tower().offsetHeight]);

inEachBrowser("the main page", (it) => {
  for (const [width, height, parts] of WINDOWS) {
    it(`has every mode in view at ${width}×${height}`, async (page) => {
      await page.resize(width, height);
      await visit(page, "index.html#moves=AB");
      assert.deepEqual(await cutOff(page), [], "play");
      for (const [link, calls] of [
        ["mode=watch&step=15", 15],
        ["mode=write&disks=3&attempt=1m.h1fst.mft.h1stf&step=5", 7],
      ]) {
        await follow(page, link);
        assert.deepEqual(await cutOff(page), [], link);
        const shown = await partsInView(page);
        const missing = parts.filter((part) => !shown.includes(part));
        assert.deepEqual(missing, [], link);
        if (parts.includes("tree")) assert.equal(await page.run(() => $$(".node").length), calls);
        assert.ok((await sizeOfTower(page))[0] > 0.9 * width);
      }
    });
  }
});

inOneBrowser("the main page", (it) => {
  it("has a program's run in view at each of those sizes", async (page) => {
    await visit(page, "index.html#mode=code&code=javascript");
    await run(page, JAVASCRIPT);
    await page.run(() => tower().seek(15));
    for (const [width, height, parts] of WINDOWS) {
      await page.resize(width, height);
      await page.run(() => frames(5));
      assert.deepEqual(await cutOff(page), [], `${width}`);
      const shown = await partsInView(page);
      const missing = parts.filter((part) => !shown.includes(part));
      assert.deepEqual(missing, [], `${width}`);
    }
  });

  it("gives a phone's editor the stack's room while a program is being changed", async (page) => {
    const height = () => page.run(() => $(".editor").offsetHeight);
    await page.resize(375, 664);
    await visit(page, "index.html#mode=code&code=javascript&disks=3");
    await run(page, JAVASCRIPT);
    const before = await height();
    await typeAtEnd(page, " ");
    assert.equal((await partsInView(page)).includes("stack"), false);
    assert.ok((await height()) > 1.4 * before);
    await page.run(() => tower().run());
    assert.equal((await partsInView(page)).includes("stack"), true);
  });
});

inEachBrowser("a figure in an article", (it) => {
  it("is at most 700 px tall in a column of 688, and fits a height that it is given", async (page) => {
    await host(page, `<div style="width: 688px"><hanoi-tower ${WITH_PANELS}></hanoi-tower></div>`);
    assert.ok((await sizeOfTower(page))[1] <= 700);
    assert.equal((await partsInView(page)).length, 6);
    for (const height of [340, 480, 760]) {
      const overhang = await page.run(async (height) => {
        tower().style.height = `${height}px`;
        await frames(5);
        const lowest = Math.max(...$$("[part]").map((part) => part.getBoundingClientRect().bottom));
        return lowest - tower().getBoundingClientRect().bottom;
      }, height);
      assert.ok(Math.abs(overhang) < 8, `${overhang} px over ${height}`);
    }
  });

  it("takes the room in a centred parent, and does not shift when it is ready", async (page) => {
    const measure = `<script src="hanoi.js"></script><script>
      { const { offsetWidth, offsetHeight } = document.querySelector("hanoi-tower"); early = [offsetWidth, offsetHeight]; }</script>`;
    for (const style of [
      "display: flex; justify-content: center",
      "display: flex; flex-direction: column; align-items: center",
      "display: grid; place-items: center",
    ]) {
      const tower = `<hanoi-tower ${WITH_PANELS}></hanoi-tower>`;
      await host(page, `<div style="width: 700px; ${style}">${tower}</div>${measure}`);
      const size = await sizeOfTower(page);
      assert.equal(size[0], 700, style);
      assert.deepEqual(await page.run(() => early), size, style);
    }
  });
});

inOneBrowser("panels that share a place", (it) => {
  it("are tabs, which the arrows turn", async (page) => {
    await page.resize(390, 664);
    await visit(page, "index.html#mode=watch&step=4");
    await page.click("hanoi-tower >>> [role=tab]");
    await page.keys(Key.ARROW_RIGHT);
    assert.deepEqual(await partsInView(page), [...MAIN, "tree", "stack"]);
    assert.deepEqual(await cutOff(page), []);
  });
});
