// The listings are real programs: they are run, and must make the solver's moves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { importSource } from "./support/source.mjs";

const { solverListing, parseSignature, speakerOf, listingMessages } = await importSource(
  "listing/solver-listing",
  "listing/messages",
  "listing/signature",
  "i18n/say",
);
const expected = [...(await load()).puzzle({ disks: 4 }).solution()]
  .map(({ disk, from, to }) => `${disk}${from}${to}`)
  .join("");

const CASES = [
  { base: 0, call: "hanoi(4, 'A', 'C', 'B')" },
  { base: 1, call: "hanoi(4, 'A', 'C', 'B')" },
  { base: 1, signature: "tower(from=src, spare=via, to=dst, k)", call: "tower('A', 'B', 'C', 4)" },
  {
    base: 0,
    signature: "moveDisk(n, from, to, spare)",
    call: "moveDisk(4, 'A', 'C', 'B')",
    mover: "moveOne",
  },
];

function source(code, { base, signature }) {
  const options = {
    code,
    base,
    signature: signature && parseSignature(signature),
    scheme: "direct",
  };
  const { lines } = solverListing(options, speakerOf(listingMessages, "en"));
  return lines.map(({ depth, parts }) => "  ".repeat(depth) + parts.join("")).join("\n");
}

test("the JavaScript listings make the solver's moves", () => {
  for (const each of CASES) {
    let moves = "";
    const run = new Function(
      each.mover ?? "moveDisk",
      `${source("javascript", each)}\n${each.call}`,
    );
    run((...move) => {
      moves += move.join("");
    });
    assert.equal(moves, expected);
  }
});

test("the C++ listings make the solver's moves", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-listing-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const programs = CASES.map(
    (each, at) => `namespace case${at} {
      void ${each.mover ?? "moveDisk"}(int n, char a, char b) { std::printf("%d%c%c", n, a, b); }
      ${source("cpp", each)}
    }`,
  );
  const calls = CASES.map(({ call }, at) => `case${at}::${call};`).join("");
  const [file, program] = [join(folder, "main.cpp"), join(folder, "main")];
  writeFileSync(file, `#include <cstdio>\n${programs.join("\n")}\nint main() { ${calls} }`);
  execFileSync(process.env.CXX ?? "c++", ["-Wall", "-Werror", file, "-o", program]);
  assert.equal(execFileSync(program, { encoding: "utf8" }), expected.repeat(CASES.length));
});

test("Python is never given its keyword as a name", () => {
  assert.match(source("python", { base: 1 }), /^def hanoi\(n, source, target, spare\):/);
  assert.match(
    source("python", { base: 1, signature: "f(n, from, to, spare)" }),
    /^def f\(n, from_,/,
  );
});

test("a signature needs a name, and each role once under a name of its own", () => {
  for (const text of [
    "hanoi",
    "(n, from, to, spare)",
    "f(n, from, spare)",
    "f(n, a, b, c)",
    "f(n, from, to, to)",
    "f(n, from=a, to=a, spare)",
    "f(n, from=, to, spare)",
    "f(n, from, to, via=x)",
  ]) {
    assert.equal(parseSignature(text), undefined, text);
  }
});
