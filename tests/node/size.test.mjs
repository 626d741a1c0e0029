import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

// Debian's older Emscripten has no Closure and no ahead-of-time embind.
const isCurrent = Number.parseInt(read("build/wasm/emscripten-version"), 10) >= 4;
const BUDGET = 64_000 + (isCurrent ? 0 : 8_000);

for (const file of ["hanoi.js", "element.mjs"]) {
  test(`${file} is at most ${BUDGET} bytes gzipped`, (t) => {
    const size = gzipSync(read(`dist/${file}`), { level: 9 }).length;
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= BUDGET, `it is ${size}`);
  });
}

test("every bundle with wasm in it carries the notices", () => {
  for (const file of ["hanoi.js", "hanoi.mjs", "element.mjs"]) {
    assert.match(String(read(`dist/${file}`)), /^\/\*!.*Emscripten.*musl.*libc\+\+/s, file);
  }
});
