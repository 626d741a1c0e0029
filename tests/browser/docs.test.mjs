// Runs the HTML examples of the README and the docs for authors.
import assert from "node:assert/strict";
import { examples } from "../node/support/docs.mjs";
import { inOneBrowser } from "./support/browsers.mjs";
import { equip, host, peg, press } from "./support/tower.mjs";

const PAGES = ["README.md", "docs/embedding.md", "docs/hosts.md", "docs/languages.md"];
const blocks = PAGES.flatMap((page) => examples(page, "html"));
const blockWith = (text) => blocks.find((block) => block.includes(text));

inOneBrowser("the docs' examples", (it) => {
  it("all start, the two lines by themselves", async (page) => {
    for (const block of blocks.filter((each) => each.includes("<hanoi-tower"))) {
      if (block.includes("hanoi.js")) await page.host(block).then(() => equip(page));
      else await host(page, block);
      const started = await page.run(() =>
        [...document.querySelectorAll("hanoi-tower")].every((each) => each.position),
      );
      assert.ok(started, block);
      assert.deepEqual(await page.errors(), []);
    }
  });

  it("record a learner's own success, and not the solver's", async (page) => {
    const result = () => page.run(() => document.getElementById("result").value);
    await host(page, blockWith('id="task"'));
    await press(page, "Solve from here");
    await page.until(() => tower().position === "CC");
    assert.equal(await result(), "");
    await press(page, "Reset");
    for (const [from, to] of ["AB", "AC", "BC"]) await page.drag(peg(from), peg(to));
    assert.equal(await result(), "Done in 3 moves");
  });

  it("translate, and size an iframe", async (page) => {
    await host(page, blockWith('id="deutsch"'));
    await press(page, "Tipp");
    await host(page, blockWith("<iframe"));
    await page.until(() => document.getElementById("puzzle").offsetHeight > 400);
  });
});
