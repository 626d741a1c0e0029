import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, tokTypes } from "acorn";
import { mismatchesOf } from "../../tools/bundle/check-codes.mjs";
import { read } from "./support/docs.mjs";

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
