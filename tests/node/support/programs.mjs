// The sample programs in tests/corpus/programs, whose README describes them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const readProgram = (file) =>
  readFileSync(new URL(`../../corpus/programs/${file}`, import.meta.url), "utf8");

/** Each has a `name` of its own, and its `source` with the mistake planted. */
export const PROGRAMS = readProgram("expected.jsonl")
  .trimEnd()
  .split("\n")
  .map((row, at) => {
    const { file, plant = ["", ""], flags = [], verdict = "wrong", ...blame } = JSON.parse(row);
    const original = readProgram(file);
    assert.ok(original.includes(plant[0]), row);
    const source = original.replace(plant[0], () => plant[1]);
    return { name: `${at + 1}-${file}`, source, flags, expected: { verdict, ...blame } };
  });

/** A report, cut down to the fields that are expected of it. */
export function outcomeOf({ verdict, smallest, blame }, expected) {
  const all = { verdict, smallest, line: blame?.line, code: blame?.code };
  return Object.fromEntries(Object.keys(expected).map((field) => [field, all[field]]));
}
