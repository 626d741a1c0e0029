// Calls both wasm modules, because an untested Emscripten can link one that does not work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { importWithEngine } from "./import-source.mjs";

/** More than the memory that a module starts with, so that it has to grow. */
const LONG_TEXT = " ".repeat(20_000_000);

/** @param {import("./plugins.mjs").EngineName} engine */
async function checkEngine(engine) {
  const { loadWasm, toTyped, readOptions } = await importWithEngine(engine, [
    "engine/wasm",
    "engine/options",
  ]);
  const wasm = await loadWasm();
  /** @type {Record<string, string>} */
  const options = { disks: "64", names: "é,中,x" };
  const typed = toTyped((/** @type {string} */ name) => options[name]);
  wasm.parseOptions({ ...typed, rules: LONG_TEXT });
  const { spec, names } = readOptions(wasm, typed);
  assert.deepEqual(names, ["é", "中", "x"]);
  assert.equal(JSON.parse(wasm.solve(spec)).length, String(2n ** 64n - 1n));
}

export async function checkEngines() {
  try {
    await checkEngine("small");
    await checkEngine("full");
  } catch (cause) {
    const version = readFileSync("build/wasm/emscripten-version", "utf8");
    const advice = "docs/building.md names the versions that are tested.";
    throw new Error(`The engine that Emscripten ${version} built does not work. ${advice}`, {
      cause,
    });
  }
}
