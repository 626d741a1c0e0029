import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

// Debian's older Emscripten has no Closure and no ahead-of-time embind.
const isCurrent = Number.parseInt(read("build/wasm/emscripten-version"), 10) >= 4;
const limit = isCurrent ? 48_000 : 64_000;

test(`the embed script is at most ${limit} bytes gzipped`, (t) => {
  const size = gzipSync(read("dist/hanoi.js"), { level: 9 }).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= limit, `it is ${size}`);
});

test("every bundle with wasm in it carries the notices", () => {
  for (const file of ["hanoi.js", "hanoi.mjs", "element.mjs"]) {
    assert.match(String(read(`dist/${file}`)), /^\/\*!.*Emscripten.*musl.*libc\+\+/s, file);
  }
});
