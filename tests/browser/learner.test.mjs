// What a beginner does on index.html, from the first move to the last.
import assert from "node:assert/strict";
import { inEachBrowser, Key } from "./support/browsers.mjs";
import { peg, position, press, said, visit } from "./support/tower.mjs";

const FOUR_DISKS = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC".split(" ");

inEachBrowser("a learner", (it) => {
  it("finishes four disks on a phone, by quick drags and taps in turn", async (page) => {
    await page.resize(360, 740);
    await visit(page, "index.html");
    const finger = { pointer: "touch" };
    for (const [at, [from, to]] of FOUR_DISKS.entries()) {
      if (at % 2 === 0) await page.drag(`${peg(from)} .grip`, peg(to), finger);
      else for (const letter of [from, to]) await page.tap(peg(letter), finger);
      await page.until((moves) => tower().state.moves?.split(" ").length === moves, at + 1);
    }
    assert.equal(await said(page), "Solved in 15 moves, the fewest possible.");
  });

  it("skips to the board, and types on after a hint and an undo", async (page) => {
    await visit(page, "index.html");
    await page.keys(Key.TAB, Key.ENTER, "abac");
    assert.equal(await position(page), "BCAA");
    await page.run(() => control("Hint").focus());
    await page.keys(Key.ENTER);
    assert.match(await said(page), /on B first\. Make way for disk 3\. Move disk 1 from B to C/);
    await page.keys("bc");
    await page.run(() => control("Undo").focus());
    await page.keys(Key.ENTER);
    assert.equal(await said(page), "Disk 1 is back on B.");
    await page.keys("ba");
    assert.equal(await position(page), "ACAA");
  });

  it("is told what a call has done, unless it had no disks", async (page) => {
    await visit(page, "index.html#mode=watch");
    for (const name of ["Step into", "Step over"]) await press(page, name);
    assert.equal(
      await said(page),
      "The call for disks 1–3 put them on B and returned. The call for disks 1–4 goes on.",
    );
    await visit(page, "index.html?idle#mode=write&attempt=0r.h1fst.mft.h1stf&step=0&frame=6");
    assert.match(await said(page), /^The call for no disks returned\./);
  });

  it("sees the task beside Run, and the board with all of the code, on a phone", async (page) => {
    await page.resize(360, 740);
    await visit(page, "index.html#mode=write");
    assert.match(await page.run(() => $(".verdict").textContent), /Fill in the blanks/);
    await page.click("[data-mode=watch]");
    const span = await page.until(
      () =>
        $(".watch .listing")?.getBoundingClientRect().bottom -
        $(".board").getBoundingClientRect().top,
    );
    // A browser's own bars take about 100 px of the screen.
    assert.ok(span <= 640, `they take ${span} px`);
  });
});
