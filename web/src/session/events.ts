import type { BlameReason } from "../engine/recursion.js";
import type { Move, OptionProblem, Position, Problem } from "../engine/types.js";

export type Mode = "play" | "watch" | "write";

export type Actor = "user" | "solver" | "script";

/** What is wrong with one of the element's own attributes, or with a method's argument. */
export interface SettingProblem {
  code:
    | "not-in-range"
    | "not-one-of"
    | "bad-speed"
    | "bad-move"
    | "bad-moves"
    | "illegal-moves"
    | "bad-attempt"
    | "bad-signature"
    | "bad-lang"
    | "cannot-write"
    | "not-playing";
  option: string;
  value: string;
  least?: number;
  /** A decimal string, as it may be the length of a solution. */
  most?: string;
  choices?: string;
  /** For `illegal-moves`: which move, from 1, and why. */
  move?: string;
  cause?: Problem;
}

/** Why a learner's recursion fails, on the smallest tower that shows it. */
export interface AttemptProblem {
  code: BlameReason;
  disks: number;
  /** 0 to 2, or −1 for the base case. */
  line: number;
}

export interface EngineProblem {
  code: "old-browser" | "wasm-refused";
}

export interface HanoiDetail {
  mode: Mode;
  by: Actor;
  /** Whether a hint or the solver helped. */
  assisted: boolean;
  /** Null while an attribute is bad, or the engine cannot start. */
  position: Position | null;
  /** The moves made, as a decimal string. */
  step: string;
  move?: Move;
  problem?: Problem | OptionProblem | SettingProblem | AttemptProblem | EngineProblem;
}

export type HanoiEventType = "hanoi-move" | "hanoi-problem" | "hanoi-solved" | "hanoi-change";
