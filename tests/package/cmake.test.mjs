// The C++ library, as another CMake project gets it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examples } from "../node/support/docs.mjs";
import { ROOT, run, temporaryFolder } from "./support.mjs";

const CONSUMER = join(ROOT, "tests/package/cmake");
const [OUTPUT] = examples("docs/cpp.md", "text");

// The consumer's one source is the example in the manual.
const scratch = temporaryFolder();
const MAIN = join(scratch, "main.cpp");
writeFileSync(MAIN, examples("docs/cpp.md", "cpp")[0]);

/** Files that are compiled together share the work on templates, which is most of it. */
const UNITY = ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=16"];

/** Builds unoptimised, and as if Catch2 were not installed. */
function build(source, name, ...options) {
  const folder = join(scratch, name);
  const always = ["-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON", "-DCMAKE_BUILD_TYPE=None"];
  run(["cmake", "-S", source, "-B", folder, ...always, ...options]);
  run(["cmake", "--build", folder]);
  return folder;
}

test("the installed library serves find_package", () => {
  const prefix = join(scratch, "install prefix");
  const library = build(ROOT, "library", "-DHANOI_TESTS=OFF", ...UNITY);
  run(["cmake", "--install", library, "--prefix", prefix]);
  const folder = build(CONSUMER, "found", `-DMAIN=${MAIN}`, `-DCMAKE_PREFIX_PATH=${prefix}`);
  assert.equal(run([join(folder, "consumer")]), OUTPUT);
});

test("FetchContent brings the library alone, and leaves the consumer's flags as they are", () => {
  const options = [
    `-DMAIN=${MAIN}`,
    `-DHANOI_SOURCE=${ROOT}`,
    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    ...UNITY,
  ];
  const folder = build(CONSUMER, "fetched", ...options);
  assert.equal(run([join(folder, "consumer")]), OUTPUT);

  const compiled = JSON.parse(readFileSync(join(folder, "compile_commands.json"), "utf8"));
  const outside = compiled.filter(
    ({ file }) => !file.startsWith(join(folder, "_deps/hanoi-build/core")),
  );
  assert.deepEqual(
    outside.map(({ file }) => file),
    [MAIN],
  );
  assert.doesNotMatch(outside[0].command, / -(W|O|fno-)/);
});
