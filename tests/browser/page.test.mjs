import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inEachBrowser, Key } from "./support/browsers.mjs";
import { equip, host, hostPage, peg, position, press, said, visit } from "./support/tower.mjs";

const addressIs = (page, hash) => page.until((hash) => location.hash === hash, hash);
const positionIs = (page, wanted) => page.until((wanted) => tower().position === wanted, wanted);

inEachBrowser("the page", (it) => {
  it("loses nothing to a reload, a change of mode or Back", async (page) => {
    await visit(page, "index.html#disks=3");
    await page.drag(peg("A"), peg("C"));
    await page.drag(peg("A"), peg("B"));
    await press(page, "Undo");
    await addressIs(page, "#disks=3&moves=AC+AB&step=1");
    await page.driver.navigate().refresh();
    await equip(page);
    await press(page, "Redo");
    assert.equal(await position(page), "CBA");

    await page.click("[data-mode=watch]");
    await press(page, "Next move");
    await addressIs(page, "#disks=3&mode=watch&step=1");
    await page.click("[data-mode=play]");
    await positionIs(page, "CBA");
    await page.click("#extra");
    await positionIs(page, "AAAA");
    await page.driver.navigate().back();
    await positionIs(page, "CBA");
    await page.driver.navigate().back();
    await positionIs(page, "CAA");
  });

  it("keeps up with a long, fast run without flooding the history", async (page) => {
    await visit(page, "index.html#mode=watch&disks=30&speed=1000");
    const writes = await page.run(async () => {
      let count = 0;
      const write = history.replaceState.bind(history);
      history.replaceState = (...parts) => write(...parts, count++);
      for (let step = 1; step <= 300; step++) tower().seek(step);
      return count;
    });
    assert.ok(writes <= 25, `${writes} writes`);
    await page.until(() => location.hash.includes("step=300"));
  });

  it("has controls for disks, pegs, rules and a random start, which never contradict", async (page) => {
    await visit(page, "index.html#start=BCA&goal=ABC");
    const choose = (name, value) =>
      page.run(
        async (name, value) => {
          const field = document.querySelector(`[name=${name}]`);
          field.value = value;
          field.dispatchEvent(new Event("change", { bubbles: true }));
          await tower().ready;
          return [tower().position, $$(".peg").length];
        },
        name,
        value,
      );
    assert.deepEqual(await choose("rules", "cyclic"), ["BCA", 3]);
    assert.deepEqual(await choose("pegs", "8"), ["AAA", 8]);
    await page.click("#random");
    await page.until(() => new Set(tower().position).size > 1);
    const scattered = await position(page);
    await page.click("[data-mode=write]");
    await positionIs(page, "AAA");
    await page.click("[data-mode=watch]");
    await positionIs(page, scattered);
    assert.deepEqual(await choose("rules", "adjacent"), ["AAA", 3]);
    await page.click("#disks");
    await page.keys([Key.CONTROL, "a"], "999", Key.ENTER);
    await page.until(() => said().includes('not "999"'));
    await page.click("#fewer");
    await positionIs(page, "A".repeat(64));
  });

  it("names the option of a bad link, and what is allowed", async (page) => {
    for (const [link, expected] of [
      ["disks=2.5", 'disks must be a whole number from 0 to 64, not "2.5".'],
      ["to=Z", 'to must be a peg from A to C, not "Z".'],
      ["rules=cyclic&pegs=4", 'rules "cyclic" needs three pegs. More pegs take classic rules.'],
      ["mode=watch&step=16", 'step must be a whole number from 0 to 15, not "16".'],
      ["mode=wat", 'mode must be one of play, watch, write, not "wat".'],
      [
        "moves=AC+AC",
        "moves has an illegal move at number 2. Disk 2 can't go on disk 1, which is smaller.",
      ],
    ]) {
      await visit(page, `index.html#${link}`);
      assert.equal(await said(page), expected);
      assert.equal(await page.run(() => location.hash), `#${link}`);
    }
    await visit(page, "index.html#dis%E0%A4=5&onclick=alert(1)");
    assert.match(
      await (await page.find("#notice")).getText(),
      /There is no option "dis.*There are disks, pegs/,
    );
    assert.equal(await page.run(() => tower().hasAttribute("onclick")), false);
  });

  it("shares what is on screen as a link, two lines, an iframe and one file", async (page, t) => {
    const names = encodeURIComponent('"><b>&amp;,</script>,c');
    await visit(page, `index.html#disks=3&names=${names}`);
    await page.drag(peg("A"), peg("C"));
    await page.click("#embed");
    await page.run(() => {
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.click("#save");
    await page.until(() => document.querySelector("#file").value);
    const [link, lines, frame, file] = await page.run(() =>
      [...document.querySelectorAll("dialog textarea")].map(({ value }) => value),
    );
    const folder = await mkdtemp(join(tmpdir(), "hanoi-file-"));
    t.after(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "hanoi.html"), file);

    for (const open of [
      () => page.open(link),
      () => page.host(`<!doctype html>${lines}`),
      () => page.openFile(join(folder, "hanoi.html")),
      () => page.host(hostPage(frame)).then(() => page.driver.switchTo().frame(0)),
    ]) {
      await open();
      await equip(page);
      const shown = await page.run(() => [
        tower().position,
        ...$$(".name").map((name) => name.textContent),
      ]);
      assert.deepEqual(shown, ["CAA", '"><b>&amp;', "</script>", "c"]);
    }
  });

  it("posts events and its height from a sandboxed iframe, and offers text to copy there", async (page) => {
    const frame =
      '<iframe title="Puzzle" sandbox="allow-scripts" width="700" height="820" src="embed.html?course=7&disks=1#panels=moves">';
    const head = "<script>posted = []; onmessage = ({ data }) => posted.push(data)</script>";
    await host(page, `${frame}</iframe>`, { head });
    await page.driver.switchTo().frame(0);
    await equip(page);
    await page.click(peg("A"));
    await page.click(peg("C"));
    await press(page, "Download");
    assert.equal(
      await page.until(() => $("textarea:not([hidden])")?.value),
      'Move disk 1 from "A" to "C".\n',
    );
    await page.driver.switchTo().defaultContent();
    const posted = await page.until(
      () => window.posted.some(({ type }) => type === "hanoi-solved") && window.posted,
    );
    assert.deepEqual([...new Set(posted.map(({ source, type }) => `${source} ${type}`))].sort(), [
      "hanoi hanoi-height",
      "hanoi hanoi-move",
      "hanoi hanoi-solved",
    ]);
    assert.ok(posted.find(({ type }) => type === "hanoi-height").detail.height > 500);
  });

  it("has a lesson whose figures all start, and whose exercise can be passed", async (page) => {
    await visit(page, "tutorial.html");
    const positions = await page.run(() =>
      [...document.querySelectorAll("hanoi-tower")].map((each) => each.position?.slice(0, 4)),
    );
    assert.deepEqual(positions, ["AAA", "BBBA", "AAAA", "AAA", "AAAA", "AAA"]);
    await page.run(() =>
      Object.assign(document.getElementById("exercise"), { attempt: "1m.h1fst.mft.h1stf" }).play(),
    );
    assert.equal(await page.run(() => document.getElementById("praise").hidden), false);
  });
});
