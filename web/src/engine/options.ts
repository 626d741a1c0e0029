// The puzzle options as text, which only the engine reads.
import { LETTERS } from "./notation.js";
import type { OptionProblem, PuzzleOptions, RulesName } from "./types.js";
import type { Spec, TypedOptions, Wasm } from "./wasm.js";

export const PUZZLE_OPTIONS = [
  "disks",
  "pegs",
  "rules",
  "from",
  "to",
  "start",
  "goal",
  "names",
] as const;

export interface Parsed {
  spec: Spec;
  rules: RulesName;
  names: string[];
  ways: number[];
}

/** Names as one option's text. */
export const joinNames = (names: readonly string[]): string =>
  names.map((name) => name.replace(/[\\,]/g, "\\$&")).join();

/** A text that may be absent, as `given` in wasm/spec.hpp takes it. */
export const toGiven = (text?: string): string => (text === undefined ? "" : `=${text}`);

export function toTyped(textOf: (name: keyof PuzzleOptions) => string | undefined): TypedOptions {
  const entries = PUZZLE_OPTIONS.map((name) => [name, toGiven(textOf(name))]);
  return Object.fromEntries(entries);
}

export function readOptions(wasm: Wasm, typed: TypedOptions): Parsed | { problem: OptionProblem } {
  const read: Parsed | { problem: OptionProblem } = JSON.parse(wasm.parseOptions(typed));
  if ("problem" in read)
    read.problem.value = typed[read.problem.option as keyof PuzzleOptions].slice(1);
  else if (read.names.length === 0) read.names = [...LETTERS.slice(0, read.spec.pegs)];
  return read;
}
