// The calls behind a tower's moves: the solver's, or those of a learner's attempt.
import { pegIndex } from "./notation.js";
import type { Hop, Move, Peg, Problem } from "./types.js";
import type { Run, Spec, Wasm } from "./wasm.js";

export interface TowerCall extends Hop {
  disks: number;
  /** How many smaller disks are parked out of the way. Only four pegs or more park any. */
  parked: number;
  spares: Peg[];
  /** A learner's call that can never reach its base case. It is not followed. */
  endless: boolean;
}

export interface OpenTowerCall extends TowerCall {
  branch: "base" | "direct" | "detour" | "split";
  /** Which of its statements it is waiting on or has just finished; −1 before the first. */
  place: number;
  statements: number;
}

export interface Trace {
  kind: "start" | "enter" | "move" | "leave";
  /** Outermost first. At a `leave`, the call that returned is gone from it. */
  stack: OpenTowerCall[];
  lastCallEvent: number;
}

/** For each call on the way down from the root, its place in its caller. */
export type Path = readonly number[];

/** After `step` moves, and so many events of the calls since the last of them. */
export interface Cursor {
  step: bigint;
  callEvent: number;
}

export interface Recursion {
  traceAt(cursor: Cursor): Trace;
  /** `inner` has the places of the calls that it makes. */
  callAt(path: Path): TowerCall & { moves: string; inner: number[] };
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
  /** The event, after the last of `moves`, at which the run stops. */
  lastCallEvent: number;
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
    traceAt: ({ step, callEvent }) => JSON.parse(wasm.traceAt(run, String(step), callEvent)),
    callAt: (path) => JSON.parse(wasm.callAt(run, Uint8Array.from(path))),
    locate(path, returned) {
      const { step, callEvent } = JSON.parse(wasm.locate(run, Uint8Array.from(path), returned));
      return { step: BigInt(step), callEvent };
    },
  };
}

/** Undefined if the attempt cannot be read. */
export function review(wasm: Wasm, spec: Spec, task: Task): Review | undefined {
  const result = JSON.parse(wasm.reviewAttempt(toRun(spec, task)));
  return result.outcome ? result : undefined;
}
