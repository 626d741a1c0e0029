// What the grader finds. docs/grading-reference.md explains every field and code of a report.
import type { Move, Peg, Position, Problem } from "./types.js";

export type ProgramVerdict = "correct" | "wrong" | "unclear";

export type TowerVerdict =
  | "optimal"
  | "solved"
  | "incomplete"
  | "illegal"
  | "crashed"
  | "endless"
  | "unreadable"
  | "skipped";

export type ProgramBlameCode =
  // It does not run to its end.
  | "syntax-error"
  | "odd-space"
  | "keyword-as-name"
  | "crash"
  | "exit-status"
  | "no-base-case"
  | "base-not-reached"
  | "base-falls-through"
  | "skips-base"
  | "not-smaller"
  | "endless-recursion"
  | "endless-loop"
  | "too-much-output"
  | "out-of-time"
  | "out-of-memory"
  // A line of the recursion breaks a promise.
  | "base-moves-no-disk"
  | "base-leaves-disk"
  | "base-too-large"
  | "wrong-height"
  | "wrong-size"
  | "wrong-source"
  | "wrong-target"
  | "wrong-disk"
  | "still-covered"
  | "not-there"
  | "repeated-peg"
  | "extra-peg"
  | "blocks-target"
  | "move-too-late"
  | "left-behind"
  | "returns-early"
  | "never-runs"
  | "missing-move"
  | "missing-call"
  | "result-dropped"
  // The moves fail.
  | "illegal-move"
  | "no-moves"
  | "unfinished"
  | "wrong-goal"
  | "not-fewest"
  | "not-recursive"
  // A person must look.
  | "no-function"
  | "cannot-call"
  | "needs-input"
  | "unreadable-moves"
  | "unknown-peg"
  | "needs-names"
  | "disks-reversed"
  | "other-moves"
  | "changing-start"
  | "changing-goal"
  | "fixed-tower"
  | "fails-when-varied"
  | "too-slow"
  | "recursion-unseen"
  | "not-called"
  | "python-2"
  | "unavailable"
  | "cannot-run";

/** What is wrong with a program, or why that cannot be told. */
export interface ProgramBlame {
  code: ProgramBlameCode;
  /** Where the line is not in the entry file: its path from the entry's folder. */
  file?: string;
  /** Both count from 1. Only a syntax error has a column. */
  line?: number;
  column?: number;
  /** What the code's sentence needs. Pegs go by the program's names for them. */
  facts: Record<string, string | number>;
}

/** One small edit after which the program is correct, in whole lines. */
export interface ProgramRepair {
  file?: string;
  line: number;
  removed: number;
  inserted: string[];
}

export interface TriedTower {
  disks: number;
  verdict: TowerVerdict;
  /** The legal moves replayed. */
  moves: number;
}

export interface ProgramReport {
  language: string;
  verdict: ProgramVerdict;
  /** How the height was varied. */
  varied: "no" | "input" | "argument" | "source" | "call";
  /** The outermost call, with `n` for a height that was varied. */
  call?: string;
  /** What its prompts were answered, with `n` for a height that was varied. */
  answers?: string[];
  recursive: boolean;
  /** Why only its output was judged, if its calls were not traced. */
  untraced?: string;
  towers: TriedTower[];
  /** The smallest tower that fails. */
  smallest?: number;
  /** Present unless the verdict is `correct`. */
  blame?: ProgramBlame;
  repair?: ProgramRepair;
}

export interface PlaybackCall {
  name: string;
  /** Its caller's place in `calls`. Absent where the program's top level made it. */
  parent?: number;
  /** Each value as the learner would write it, and shortened. */
  arguments: { name: string; value: string }[];
  /** Absent if it returned nothing, or never returned. */
  returned?: string;
  /** The tower that it was asked to move, where that is known. */
  task?: { disks: number; from: Peg; to: Peg; spare: Peg };
}

export interface PlaybackEvent {
  /** Each `move` plays the next of the playback's `moves`. */
  kind: "enter" | "line" | "move" | "leave";
  /** Line 7 of the program's third file is 2,000,007. */
  line: number;
  /** A place in `calls`. Absent at the program's top level. */
  call?: number;
  /** How much of `output` has been printed, in UTF-16 code units. */
  printed: number;
}

/** One tower's run, for stepping through. Pegs go by their letters. */
export interface Playback {
  disks: number;
  verdict: TowerVerdict;
  start: Position;
  goal: Position;
  /** The program's names for the pegs, from A on. */
  names: string[];
  /** Which parameter of the recursive function holds each part of a task, where that is known. */
  parameters: { disks?: string; from?: string; to?: string; spare?: string };
  calls: PlaybackCall[];
  events: PlaybackEvent[];
  /** The legal moves, up to the first that is refused. */
  moves: Move[];
  output: string;
  /** Whether the run went on after the last of `events`. */
  isCut: boolean;
  /** The place in `events` at which it goes wrong: the blamed line, where there is one. */
  failure?: number;
  /** The first illegal move, which came just after that event, and is not among `moves`. */
  refused?: { event: number; problem: Problem };
}
