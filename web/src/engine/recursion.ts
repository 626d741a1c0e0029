// The calls behind a tower's moves: the solver's, or those of a learner's attempt.
import { pegIndex } from "./notation.js";
import type { Hop, Move, Peg, Problem } from "./types.js";
import type { Run, Spec, Wasm } from "./wasm.js";

export interface Call extends Hop {
  disks: number;
  /** How many smaller disks are parked out of the way. Only four pegs or more park any. */
  parked: number;
  spares: Peg[];
  /** A learner's call that can never reach its base case. It is not followed. */
  endless: boolean;
}

export interface OpenCall extends Call {
  branch: "base" | "direct" | "detour" | "split";
  /** The step, of `steps`, that it is waiting on or has just finished; −1 before the first. */
  step: number;
  steps: number;
}

export interface Trace {
  event: "start" | "enter" | "move" | "leave";
  /** Outermost first. At a `leave`, the call that returned is gone from it. */
  stack: OpenCall[];
  /** The last frame before the next move. */
  lastFrame: number;
}

/** A digit for each call on the way down from the root: its place among its caller's steps. */
export type Path = string;

export interface CallNode extends Call {
  moves: string;
  /** The places of the calls that it makes. */
  inner: number[];
}

/** After `step` moves, and `frame` entries and returns since the last of them. */
export interface Cursor {
  step: bigint;
  frame: number;
}

export interface Recursion {
  traceAt(cursor: Cursor): Trace;
  callAt(path: Path): CallNode;
  /** Where a call is entered, or has just returned. */
  locate(path: Path, returned: boolean): Cursor;
}

export type BlameReason =
  | "base-moves-no-disk"
  | "base-leaves-disk"
  | "not-smaller"
  | "skips-base"
  | "wrong-source"
  | "wrong-target"
  | "still-covered"
  | "not-there"
  | "repeated-peg"
  | "blocks-target"
  | "left-behind";

/** The run of an attempt on the smallest tower that fails; if none does, on the task's own. */
export interface Review {
  outcome: "correct" | "endless" | "illegal" | "unfinished";
  disks: number;
  /** The largest tower tried. */
  reviewedDisks: number;
  moves: Move[];
  /** The frame, after the last of `moves`, at which the run stops. */
  lastFrame: number;
  problem?: Problem;
  /** `line` is 0 to 2, or −1 for the base case. */
  blame?: { reason: BlameReason; line: number; peg: Peg };
}

/** A tower to move, by the solver with the given base case, or by a learner's attempt. */
export interface Task extends Hop {
  disks: number;
  base: number;
  attempt: string;
}

const toRun = ({ pegs, variant }: Spec, task: Task): Run => ({
  ...task,
  pegs,
  variant,
  from: pegIndex(task.from),
  to: pegIndex(task.to),
});

export function createRecursion(wasm: Wasm, spec: Spec, task: Task): Recursion {
  const run = toRun(spec, task);
  return {
    traceAt: ({ step, frame }) => JSON.parse(wasm.traceAt(run, String(step), frame)),
    callAt: (path) => JSON.parse(wasm.callAt(run, path)),
    locate(path, returned) {
      const { step, frame } = JSON.parse(wasm.locate(run, path, returned));
      return { step: BigInt(step), frame };
    },
  };
}

/** Undefined if the attempt cannot be read. */
export function review(wasm: Wasm, spec: Spec, task: Task): Review | undefined {
  const result = JSON.parse(wasm.reviewAttempt(toRun(spec, task)));
  return result.outcome ? result : undefined;
}
