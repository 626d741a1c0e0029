// The Share dialog, and the iframe that it hands out.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inEachBrowser, inOneBrowser } from "./support/browsers.mjs";
import { cutOff } from "./support/layout.mjs";
import { equip, host, hostPage, peg, press, visit } from "./support/tower.mjs";

async function openShare(page) {
  await page.click("#share");
  await page.find("#share-dialog[open]");
}

const snippet = (page) => page.run(() => document.querySelector("#frame").value);

async function enterFrame(page, html) {
  await page.host(html);
  await page.driver.switchTo().frame(0);
  await equip(page);
}

inEachBrowser("sharing", (it) => {
  it("shares what is on screen as a link, two lines, an iframe and one file", async (page, t) => {
    const names = encodeURIComponent('"><b>&amp;,</script>,c');
    await visit(page, `index.html#disks=3&names=${names}`);
    await page.drag(peg("A"), peg("C"));
    await openShare(page);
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
});

inOneBrowser("the Share dialog", (it) => {
  it("gives an iframe that shows the whole figure, at any width", async (page) => {
    for (const link of [
      "disks=3",
      "disks=64&panels=moves",
      "mode=watch",
      "mode=watch&code=java&predict=call",
      "mode=watch&pegs=4&disks=8&panels=code+stack+tree+moves+map",
      "mode=write&attempt=0r.h1fts.mft.h1stf",
    ]) {
      await page.resize(1280, 900);
      await visit(page, `index.html#${link}`);
      await openShare(page);
      const frame = await snippet(page);
      for (const width of [360, 720]) {
        await enterFrame(page, `<!doctype html><div style="width: ${width}px">${frame}</div>`);
        assert.deepEqual(await cutOff(page), [], `${link} at ${width} px`);
        await page.driver.switchTo().defaultContent();
      }
    }
  });

  it("sends the theme that is chosen into the frame", async (page) => {
    await visit(page, "index.html");
    await openShare(page);
    await page.click("#share-theme [value=dark]");
    assert.match(await page.run(() => document.querySelector("#preview iframe").src), /theme=dark/);
    await enterFrame(page, await snippet(page));
    assert.equal(await page.run(() => getComputedStyle(tower()).colorScheme), "dark");
  });

  it("hands out no figure that shows an error", async (page) => {
    await visit(page, "index.html#disks=99");
    await openShare(page);
    assert.equal(await (await page.find("#share-ways")).isDisplayed(), false);
  });

  it("saves the board and the tree large, on white, from a dark page", async (page) => {
    await visit(page, "index.html#mode=watch&step=4&theme=dark");
    await openShare(page);
    for (const subject of ["board", "tree"]) {
      const { width, corner, colours } = await page.run(async (subject) => {
        HTMLAnchorElement.prototype.click = () => {};
        const blob = await new Promise((resolve) => {
          URL.createObjectURL = resolve;
          document.querySelector(`[data-picture=${subject}]`).click();
        });
        const image = await createImageBitmap(blob);
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        const { data } = pen.getImageData(0, 0, image.width, image.height);
        const colours = new Set(new Uint32Array(data.buffer)).size;
        return { width: image.width, corner: [...data.subarray(0, 4)], colours };
      }, subject);
      assert.deepEqual(corner, [255, 255, 255, 255]);
      assert.ok(width >= 2000 && colours > 100, `${subject}: ${width} px, ${colours} colours`);
    }
  });

  it("has a frame that settles when its host follows its height, and downloads without a word", async (page) => {
    const head = `<script>heights = []; onmessage = ({ data }) => {
      if (data.type === "hanoi-height") heights.push(document.querySelector("iframe").height = data.detail.height);
    }</script>`;
    const src = "embed.html#mode=watch&step=1&panels=code+stack+moves";
    await host(page, `<iframe title="Puzzle" width="720" src="${src}"></iframe>`, { head });
    const heights = await page.run(() => sleep(1000).then(() => window.heights));
    assert.ok(new Set(heights).size === 1 && heights.length <= 2, String(heights));
    await page.driver.switchTo().frame(0);
    await equip(page);
    assert.deepEqual(await cutOff(page), []);
    await page.run(() => {
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press(page, "Download");
    assert.equal(await page.run(() => $("textarea").hidden), true);
  });
});
