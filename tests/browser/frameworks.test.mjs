import assert from "node:assert/strict";
import { build } from "esbuild";
import { examples } from "../node/support/docs.mjs";
import { inEachBrowser, Key } from "./support/browsers.mjs";
import { ROOT } from "./support/site.mjs";
import { equip, peg, position } from "./support/tower.mjs";

const REACT_APP = `
  ${examples("docs/hosts.md", "jsx")[0]}
  import { StrictMode, useEffect, useState } from "react";
  import { createRoot } from "react-dom/client";

  function Levels() {
    const [disks, setDisks] = useState(1);
    const [moves, setMoves] = useState(0);
    useEffect(() => {
      const count = () => setMoves((before) => before + 1);
      addEventListener("hanoi-move", count);
      return () => removeEventListener("hanoi-move", count);
    }, []);
    return (
      <>
        <output>{moves}</output>
        <Puzzle disks={disks} onSolved={() => setDisks(disks + 1)} />
      </>
    );
  }
  createRoot(document.querySelector("main")).render(<StrictMode><Levels /></StrictMode>);`;

const DECK = `<!doctype html>
  <link rel="stylesheet" href="node_modules/reveal.js/dist/reveal.css">
  <style>.reveal { font-size: 42px }</style>
  <div class="reveal"><div class="slides">
    <section>One</section>
    <section><hanoi-tower disks="3"></hanoi-tower></section>
    <section>Three</section>
  </div></div>
  <script src="node_modules/reveal.js/dist/reveal.js"></script>
  <script src="hanoi.js"></script>
  <script>Reveal.initialize({ transition: "none" })</script>`;

inEachBrowser("frameworks", (it) => {
  it("a bundle finds code mode's files beside itself, and not beside its page", async (page) => {
    const stdin = { contents: 'import "hanoi-tower/element";', resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, bundle: true, write: false, format: "esm" });
    page.serve("bundle.js", outputFiles[0].text);
    const tag = '<hanoi-tower mode="code" code="javascript"></hanoi-tower>';
    page.serve("lessons/one.html", `${tag}<script type="module" src="../bundle.js"></script>`);
    await page.open("lessons/one.html");
    await equip(page);
    assert.equal((await page.run(() => tower().run())).blame.code, "illegal-move");
  });

  it("React sets its properties, hears its events, and re-renders without resetting it", async (page) => {
    const stdin = { contents: REACT_APP, loader: "jsx", resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, bundle: true, write: false, jsx: "automatic" });
    page.serve("app.js", outputFiles[0].text);
    await page.host(
      '<!doctype html><meta charset="utf-8"><main></main><script src="app.js"></script>',
    );
    await page.find(peg("A"));
    await equip(page);
    await page.drag(peg("A"), peg("C"));
    await page.until(() => tower().position === "AA");
    await page.drag(peg("A"), peg("B"));
    await page.until(() => document.querySelector("output").value === "2");
    assert.equal(await position(page), "BA");
    assert.deepEqual(await page.errors(), []);
  });

  it("reveal.js shows it on a later, scaled slide, and turns no slide for the game's keys", async (page) => {
    await page.host(DECK);
    await equip(page);
    await page.until(() => Reveal.isReady());
    await page.keys(Key.ARROW_RIGHT);
    await page.until(() => String(drawn()) === "3,0,0");
    await page.drag(peg("A"), peg("C"));
    await page.run(() => $(".peg").focus());
    // To reveal.js, B blacks the screen out, and arrows and Space turn the slide.
    await page.keys("ab", Key.ARROW_RIGHT, Key.SPACE, Key.ARROW_LEFT, Key.ENTER);
    assert.equal(await position(page), "BBA");
    assert.deepEqual(await page.run(() => [Reveal.getIndices().h, Reveal.isPaused()]), [1, false]);
    await page.keys(Key.PAGE_DOWN);
    await page.until(() => Reveal.getIndices().h === 2);
  });
});
