import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, tokTypes } from "acorn";
import { mismatchesOf } from "../../tools/bundle/check-codes.mjs";
import { OLDEST } from "../../tools/bundle/targets.mjs";
import { tooNewInScript, tooNewInStyle } from "../../tools/too-new.mjs";
import { read } from "./support/docs.mjs";
import { importSource } from "./support/source.mjs";

for (const file of ["hanoi.js", "index.js", "embed.js", "check.js"]) {
  test(`${file} parses in a browser of 2020`, () => {
    const tokens = [];
    parse(read(`dist/${file}`), { ecmaVersion: 2020, onToken: tokens });
    const patterns = tokens.filter(({ type }) => type === tokTypes.regexp);
    const lookbehinds = patterns.filter(({ value }) => /\(\?<[=!]/.test(value.pattern));
    assert.deepEqual(lookbehinds, []);
  });
}

test("an engine that cannot be instantiated rejects, with the cause", async (t) => {
  const refusal = new Error("refused");
  const { instantiate } = WebAssembly;
  // Node has modules of its own, which it instantiates from compiled ones.
  t.mock.method(WebAssembly, "instantiate", (code, imports) =>
    code instanceof ArrayBuffer ? Promise.reject(refusal) : instantiate(code, imports),
  );
  const { load } = await import("../../dist/hanoi.mjs");
  await assert.rejects(load(), refusal);
});

test("the build notices a code that only C++ has, or only TypeScript", () => {
  const against = (...codes) => mismatchesOf([{ file: "engine/types", type: "RulesName", codes }]);
  assert.match(against("classic", "cyclic", "adjacent", "magnetic"), /RulesName.*"magnetic"/s);
  assert.match(against("classic", "cyclic"), /RulesName.*"adjacent"/s);
});

test("lint notices what one of the oldest browsers lacks", () => {
  assert.deepEqual(
    tooNewInStyle("a:has(b) { color: light-dark(red, blue); scrollbar-width: thin }"),
    [":has is not in firefox 115", "light-dark() is not in chrome 112, firefox 115, safari 16.4"],
  );
  assert.deepEqual(tooNewInStyle("a { user-select: none }"), ["user-select is not in safari 16.4"]);
  assert.deepEqual(
    tooNewInStyle("a { user-select: none; color: color-mix(in srgb, red, blue) }", true),
    [],
  );
  const script = "AbortSignal.any([]); Promise.any([]); a.showPopover(); a.checkVisibility?.()";
  const names = tooNewInScript(script).map((complaint) => complaint.split(" ")[0]);
  assert.deepEqual(names, ["AbortSignal.any", "showPopover"]);
});

test("the docs and the pages state the oldest browsers that lint checks for", () => {
  const translations = ["ar", "de", "es", "zh"].map((tag) => `dist/lang/${tag}.js`);
  const pages = ["dist/hanoi.js", "dist/index.html", "dist/embed.html", ...translations];
  for (const file of ["README.md", ...pages]) {
    const stated = read(file).matchAll(/(Safari|Firefox|Chrome) (\d+(?:\.\d)?)/g);
    const versions = Array.from(stated, ([, name, version]) => [name.toLowerCase(), +version]);
    assert.deepEqual(Object.fromEntries(versions), OLDEST, file);
  }
});

test("the notices name each library that Pyodide bundles", () => {
  const { sources } = JSON.parse(read("node_modules/pyodide/pyodide.mjs.map"));
  const vendored = sources.flatMap((path) => /vendor\/.*\/(.*)\.\w+$/.exec(path)?.[1] ?? []);
  assert.ok(vendored.length > 0 && read("dist/code/python.js").includes("LZ4"));
  const headings = read("dist/NOTICES.txt")
    .match(/(?<=^={80}\n).*/gm)
    .join();
  for (const name of [...vendored, "MiniLZ4"]) assert.ok(headings.includes(name), name);
});

test("Pyodide starts in WebKit with no module that needs garbage collection", async (t) => {
  const { compile, Module } = WebAssembly;
  t.after(() => Object.assign(WebAssembly, { compile, Module }));
  const userAgent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 CriOS/133.0 Safari/604.1";
  Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
  await importSource("runner/sandbox/worker/no-wasm-gc");

  /** A module that exports one empty function. */
  const exporting = (name) => {
    const exports = [1, name.length, ...Buffer.from(name), 0, 0];
    const [types, functions, code] = [
      [1, 96, 0, 0],
      [1, 0],
      [1, 2, 0, 11],
    ];
    const sections = Object.entries({ 1: types, 3: functions, 7: exports, 10: code });
    const bytes = sections.flatMap(([id, body]) => [+id, body.length, ...body]);
    return Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...bytes);
  };
  // The modules that Pyodide carries as text, and that test a reference's type: `ref.test` is fb 14.
  const script = read("dist/code/python.js");
  const carried = [
    ...script.match(/0061736d[\da-f]+/g).map((text) => Buffer.from(text, "hex")),
    ...script.match(/AGFzbQ[\w+/]+/g).map((text) => Buffer.from(text, "base64")),
  ].filter((bytes) => bytes.includes("fb14", "hex"));
  const names = ["trampoline_call", "JsvError_Check"];
  assert.deepEqual(
    carried.map((bytes) => names.find((name) => bytes.includes(name))),
    names,
  );
  assert.throws(() => new WebAssembly.Module(exporting(names[0])), WebAssembly.CompileError);
  await assert.rejects(WebAssembly.compile(exporting(names[1])), WebAssembly.CompileError);
  assert.ok(new WebAssembly.Module(exporting("other")) instanceof WebAssembly.Module);
});
