import assert from "node:assert/strict";
import { inEachBrowser, Key } from "./support/browsers.mjs";
import { events, mount, position, press, visit } from "./support/tower.mjs";

const verdict = (page) => page.run(() => $(".verdict [role=status]").textContent);

inEachBrowser("write", (it) => {
  it("is written by keyboard alone, wrongly and then rightly", async (page) => {
    await visit(page, "index.html#mode=write&disks=3&speed=10");
    const choose = (...places) =>
      places.flatMap((place) => [Key.HOME, ...Array(place).fill(Key.ARROW_DOWN), Key.TAB]);
    await page.run(() => control("Move step 1 down").focus());
    await page.keys(Key.ENTER);
    assert.equal(await page.run(() => $(":focus").getAttribute("aria-label")), "Move step 2 down");
    await press(page, "Run");
    assert.equal(await verdict(page), "12 blanks are left to fill.");

    await page.run(() => $("[part=code] select").focus());
    const past = [Key.TAB, Key.TAB];
    await page.keys(
      ...choose(1, 1, 2, 1, 2, 3),
      ...past,
      ...choose(1, 2),
      ...past,
      ...choose(2, 3, 2, 1),
      ...past,
      Key.ENTER,
    );
    assert.equal(
      await verdict(page),
      "With 2 disks it tries an illegal move. The call in step 1 put disk 1 on C, but disk 2 needs C free.",
    );
    await page.until(() => said() === "Disk 2 can't go on disk 1, which is smaller.");
    assert.equal(await position(page), "CA");
    assert.equal(
      await page.run(() => $(".guilty select").getAttribute("aria-label")),
      "Step 1, a call: n",
    );
    assert.deepEqual((await events(page))[0].problem, { code: "blocks-target", disks: 2, line: 0 });

    await page.run(() => control("Step 1, a call: to").focus());
    await page.keys(...choose(3, 2));
    await press(page, "Run");
    assert.match(await verdict(page), /^Correct!/);
    await page.until(
      () => tower().position === "CCC" && location.hash.includes("attempt=0r.h1fst.mft.h1stf"),
    );
    const solved = (await events(page)).filter(({ type }) => type === "hanoi-solved");
    assert.deepEqual(solved, [
      {
        type: "hanoi-solved",
        mode: "write",
        by: "user",
        assisted: false,
        position: "CCC",
        step: "7",
      },
    ]);
  });

  it("explains each kind of failure", async (page) => {
    for (const [attempt, expected] of [
      [
        "0r.h0fst.mft.h1stf",
        /^With 1 disk it never reaches its base case, where it would stop\. The call in step 1 gets no fewer disks/,
      ],
      [
        "1m.h1fst.mft.h1sft",
        /^With 2 disks every move is legal, but the tower does not arrive: A has disk 1; C has disk 2\./,
      ],
      ["0m.h1fst.mft.h1stf", /^With 0 disks .* the base case moves one\.$/],
    ]) {
      await mount(page, `mode="write" attempt="${attempt}"`);
      assert.match(await verdict(page), expected);
      assert.equal(await page.run(() => $$(".guilty").length), 1);
      assert.notEqual(await page.run(() => $(".line[aria-current=step]")?.textContent), "return");
    }
    assert.deepEqual(await page.errors(), []);
  });

  it("takes the same filling in every language and argument order", async (page) => {
    await mount(
      page,
      'mode="write" attempt="1m.h1fst.mft.h1stf" signature="t(from=a, spare=b, to=c, k)"',
    );
    for (const code of ["pseudocode", "python", "javascript", "java", "cpp", "go"]) {
      const chosen = await page.run(async (code) => {
        tower().code = code;
        await frames(1);
        return $$("[part=code] select")
          .slice(2, 6)
          .map((select) => select.selectedOptions[0].text);
      }, code);
      assert.deepEqual(chosen, ["a", "c", "b", "k - 1"]);
      assert.match(await verdict(page), /^Correct!/);
    }
  });
});
