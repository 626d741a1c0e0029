// The package's main entry: `import { load } from "hanoi-tower"`.

import type { CheckOptions, Report } from "../engine/report.js";
import type { Puzzle, PuzzleOptions } from "../engine/types.js";
import { type FullWasm, loadWasm } from "../engine/wasm.js";
import { checkText } from "./check.js";
import { createPuzzle, parseOptions } from "./puzzle.js";

export type * from "../engine/report.js";
export type * from "../engine/types.js";

export interface Hanoi {
  /** Bad options throw a RangeError or a TypeError. */
  puzzle(options?: PuzzleOptions): Puzzle;
  /** Judges what a program printed. Bad options throw as above; a bad text gets a report. */
  check(text: string | ArrayBuffer | ArrayBufferView, options?: CheckOptions): Report;
}

/** Starts the engine. Every call shares one wasm instance. */
export async function load(): Promise<Hanoi> {
  const wasm = (await loadWasm()) as FullWasm;
  return {
    puzzle: (options = {}) => createPuzzle(wasm, parseOptions(wasm, options)),
    check: (text, options = {}) => checkText(wasm, text, options),
  };
}
