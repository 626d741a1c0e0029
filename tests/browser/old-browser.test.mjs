import assert from "node:assert/strict";
import { inEachBrowser } from "./support/browsers.mjs";

/** Takes away what came after Safari 14. tests/node/bundles.test.mjs sees to the syntax. */
function becomeOld() {
  const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
  const newer = [
    [window, "DecompressionStream", "structuredClone", "BigInt64Array", "WeakRef", "reportError"],
    [Object, "hasOwn", "groupBy"],
    [Promise, "withResolvers"],
    [AbortSignal, "abort", "any", "timeout"],
    [Intl, "ListFormat", "Segmenter", "DisplayNames"],
    [Array.prototype, "at", "findLast", "findLastIndex", "toReversed", "toSorted", "with"],
    [typedArray, "at"],
    [String.prototype, "at"],
    [Blob.prototype, "stream"],
    [ShadowRoot.prototype, "adoptedStyleSheets"],
    [Document.prototype, "adoptedStyleSheets"],
    [CSSStyleSheet.prototype, "replace", "replaceSync"],
    [HTMLElement.prototype, "attachInternals", "inert", "popover", "showPopover", "hidePopover"],
  ];
  for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
}

inEachBrowser("a browser that is too old", (it) => {
  it("is told so by the element", async (page) => {
    page.serve(
      "old.html",
      `<script>(${becomeOld})()</script><script src="hanoi.js"></script>
      <hanoi-tower></hanoi-tower>
      <hanoi-tower mode="watch" panels="code stack tree moves map"></hanoi-tower>`,
    );
    // In a frame, because the driver's own scripts need what is taken away.
    await page.host('<iframe src="old.html"></iframe>');
    await page.until(() => {
      const towers = [...frames[0].document.querySelectorAll("hanoi-tower")];
      return (
        towers.filter(({ shadowRoot }) => /Safari 16\.4/.test(shadowRoot.textContent)).length === 2
      );
    });
    assert.deepEqual(await page.run(() => [...frames[0].recordedErrors]), []);
  });
});
