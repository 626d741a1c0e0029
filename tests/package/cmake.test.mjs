// The C++ library, as another CMake project gets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, run, temporaryFolder } from "./support.mjs";

const CONSUMER = join(ROOT, "tests/package/cmake");
const MOVES = `Move disk 1 from "A" to "B".
Move disk 2 from "A" to "C".
Move disk 1 from "B" to "C".
`;

const scratch = temporaryFolder();

/** Builds as if Catch2 were not installed. */
function build(source, name, ...options) {
  const folder = join(scratch, name);
  run(["cmake", "-S", source, "-B", folder, "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON", ...options]);
  run(["cmake", "--build", folder]);
  return folder;
}

test("the installed library serves find_package", () => {
  const prefix = join(scratch, "install prefix");
  run(["cmake", "--install", build(ROOT, "library", "-DHANOI_TESTS=OFF"), "--prefix", prefix]);
  const folder = build(CONSUMER, "found", `-DCMAKE_PREFIX_PATH=${prefix}`);
  assert.equal(run([join(folder, "consumer")]), MOVES);
});

test("FetchContent brings the library alone, and leaves the consumer's flags as they are", () => {
  const options = [`-DHANOI_SOURCE=${ROOT}`, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"];
  const folder = build(CONSUMER, "fetched", ...options);
  assert.equal(run([join(folder, "consumer")]), MOVES);

  const compiled = JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
  const outside = compiled.filter(({ file }) => !file.startsWith(join(ROOT, "core")));
  assert.deepEqual(
    outside.map(({ file }) => file),
    [join(CONSUMER, "main.cpp")],
  );
  assert.doesNotMatch(outside[0].command, / -(W|O|fno-)/);
});
