// The other suites trust an empty errors() or axe(), and that input is real. This one earns that.

import assert from "node:assert/strict";
import { inEachBrowser, Key } from "./support/browsers.mjs";

const html = (body) => `<!doctype html><html lang="en"><title>Test</title><main>${body}</main>`;

inEachBrowser("the test harness", (it) => {
  it("reports what goes wrong while a page loads", async (page) => {
    page.serve("/bad.js", 'console.warn("a"); Promise.reject("b"); throw new Error("c");');
    const headers = { "content-security-policy": "default-src 'none'; script-src 'self'" };
    await page.host(html('<script src="bad.js"></script>'), { headers });
    await page.until(() => window.recordedErrors.length >= 3);
    const errors = (await page.errors()).sort().join("\n");
    assert.match(errors, /^console.warn: a\nrejected: b\nuncaught: .*c$/);
    await assert.rejects(
      page.run(() => Promise.reject(new RangeError("d"))),
      /RangeError: d/,
    );
  });

  it("reports what axe-core finds", async (page) => {
    await page.host(html("<h1>Test</h1><button></button>"));
    assert.match((await page.axe()).join("\n"), /^button-name: button \(.*\)$/);
  });

  it("sends trusted clicks, keys and drags into a shadow root", async (page) => {
    await page.host(html('<div id="host"></div>'));
    await page.run(() => {
      const root = document.querySelector("#host").attachShadow({ mode: "open" });
      root.innerHTML = '<button style="width: 300px; height: 200px; touch-action: none"></button>';
      window.seen = [];
      for (const type of ["pointerdown", "pointerup", "keydown"]) {
        root.addEventListener(type, (event) => {
          if (event.isTrusted) window.seen.push(event.key ?? `${event.pointerType} ${event.x}`);
        });
      }
    });
    const seen = () => page.run(() => window.seen.splice(0));

    await page.click("#host >>> button");
    assert.equal((await seen()).length, 2);
    await page.keys("ab", [Key.SHIFT, Key.ARROW_LEFT]);
    assert.deepEqual(await seen(), ["a", "b", "Shift", "ArrowLeft"]);
    for (const pointer of page.pointers) {
      await page.drag({ x: 50, y: 50 }, "#host >>> button", { pointer });
      assert.deepEqual(await seen(), [`${pointer} 50`, `${pointer} 158`]);
    }
  });

  it("takes a phone's width and the user's preferences", async (page) => {
    const matches = () =>
      ["width: 320px", "prefers-color-scheme: dark", "prefers-reduced-motion: reduce"].map(
        (query) => matchMedia(`(${query})`).matches,
      );
    await page.host(html(""));
    assert.deepEqual(await page.run(matches), [false, false, false]);
    await page.prefer({ dark: true, reducedMotion: true });
    await page.host(html(""));
    assert.deepEqual(await page.run(matches), [false, true, true]);
    await page.resize(320, 568);
    assert.deepEqual(await page.run(matches), [true, true, true]);
  });
});
