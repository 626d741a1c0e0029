// The examples in the manual.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "../../../dist/hanoi.mjs";

/** A file of the project. */
export const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

export function examples(path, language) {
  const found = [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))];
  assert.ok(found.length > 0, `${path} has no ${language} example`);
  return found.map(([, text]) => text);
}

/** Runs a page's JavaScript as one script, in which `value; // expected` is an assertion. */
export function runJavaScript(path) {
  const AsyncFunction = (async () => {}).constructor;
  const code = examples(path, "js")
    .join("")
    .replace(/^import .*/, "")
    .replace(/^(.*); \/\/ (.*)$/gm, "same($1, $2);");
  assert.match(code, /same\(/);
  return AsyncFunction("load", "same", code)(load, assert.deepEqual);
}
