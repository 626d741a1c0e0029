// The package's main entry: `import { load } from "hanoi-tower"`.
import { createPuzzle, parseOptions } from "./puzzle.js";
import type { Puzzle, PuzzleOptions } from "./types.js";
import { loadWasm } from "./wasm.js";

export type * from "./types.js";

export interface Hanoi {
  /** Bad options throw a RangeError or a TypeError. */
  puzzle(options?: PuzzleOptions): Puzzle;
}

/** Starts the engine. Every call shares one wasm instance. */
export async function load(): Promise<Hanoi> {
  const wasm = await loadWasm();
  return {
    puzzle: (options = {}) => createPuzzle(wasm, parseOptions(wasm, options)),
  };
}
