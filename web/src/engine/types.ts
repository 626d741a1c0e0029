// The engine's public vocabulary.

/** A peg's letter, `A` to `H`. */
export type Peg = string;

/** A peg letter for each disk, smallest first: `BCA` has disk 1 on B, 2 on C and 3 on A. */
export type Position = string;

export type RulesName = "classic" | "cyclic" | "adjacent";

export interface Hop {
  from: Peg;
  to: Peg;
}

export interface Move extends Hop {
  /** Disk 1 is the smallest. */
  disk: number;
}

/** A move to try. Without a `disk`, the top one of `from` goes. */
export interface AskedMove extends Hop {
  disk?: number;
}

export type Mover = (disk: number, from: Peg, to: Peg) => void;

export type ProblemCode =
  | "no-such-peg"
  | "no-such-disk"
  | "same-peg"
  | "wrong-peg"
  | "empty-peg"
  | "covered"
  | "not-allowed"
  | "larger-on-smaller";

/** Why a move is refused. */
export interface Problem extends AskedMove {
  code: ProblemCode;
  /** The disk in the way, for `covered` and `larger-on-smaller`. */
  blocker?: number;
  /** The unknown peg, for `no-such-peg`; where the disk really is, for `wrong-peg`. */
  peg?: Peg;
}

export type OptionProblemCode =
  | "not-in-range"
  | "unknown-rules"
  | "unknown-peg"
  | "bad-position"
  | "bad-names"
  | "needs-three-pegs"
  | "goal-not-tower"
  | "contradicts";

/** Why an option is refused. The `RangeError` that says so has this as its `problem`. */
export interface OptionProblem {
  code: OptionProblemCode;
  option: string;
  value: string;
  /** The range allowed; for pegs, positions and names, `most` is the number of pegs. */
  least: number;
  most: number;
  /** The option that it disagrees with, for `contradicts`. */
  other: string;
}

export interface PuzzleOptions {
  /** 0 to 64. The default is 4. */
  disks?: number | string;
  /** 3 to 8. The default is 3. */
  pegs?: number | string;
  /** On three pegs also `cyclic` (A→B→C→A only) or `adjacent` (A↔B↔C only). */
  rules?: RulesName | (string & {});
  /** The peg of the starting tower. The default is A. */
  from?: Peg;
  /** The peg of the goal tower. The default is the last, or A for a tower that starts there. */
  to?: Peg;
  /** Any position, in place of `from`. */
  start?: Position;
  /** Any position, in place of `to`. One that is no tower needs classic rules on three pegs. */
  goal?: Position;
  /** The pegs' names in text: `"left,middle,right"`, or an array. */
  names?: string | readonly string[];
}

export type Played =
  | { position: Position; move: Move; problem?: undefined }
  | { problem: Problem; position?: undefined; move?: undefined };

export interface Replayed {
  /** How many moves were made, and the position after them. */
  moves: number;
  position: Position;
  /** Why the next one was not. */
  problem?: Problem;
}

export interface Hint {
  move: Move;
  /** The moves left at best, this one included. */
  remaining: bigint;
  optimal: boolean;
}

/** A way to the goal. Its moves are computed when asked for, so it may be of any length. */
export interface Solution extends Iterable<Move> {
  readonly length: bigint;
  /** True only where it is proven that no way is shorter. */
  readonly optimal: boolean;
  /** The first move of the largest misplaced disk, which all before it make room for. */
  readonly aim: Move | null;
  /** The k-th move, from 1. */
  move(k: bigint | number): Move;
  /** The position after k moves. */
  position(k: bigint | number): Position;
  /** The moves after the first `skip`, at most `count` of them. */
  moves(skip?: bigint | number, count?: bigint | number): IterableIterator<Move>;
}

export interface Puzzle {
  readonly disks: number;
  readonly pegs: number;
  readonly rules: RulesName;
  readonly start: Position;
  readonly goal: Position;
  /** Each peg's name, which is its letter unless `names` was given. */
  readonly names: readonly string[];
  /** The ways that the rules allow, whatever stands on the pegs. */
  readonly ways: readonly Hop[];
  /** Each peg's disks, top first. */
  stacks(position: Position): number[][];
  /** The checked move. */
  play(position: Position, move: AskedMove): Played;
  /** Many checked moves, a byte each: 8 · from + to, where A is 0. Stops at an illegal one. */
  replay(position: Position, hops: Uint8Array): Replayed;
  legalMoves(position: Position): Move[];
  /** The first move of `solution(position)`; null at the goal. */
  hint(position: Position): Hint | null;
  /** The shortest known way to the goal, from the start or from the given position. */
  solution(position?: Position): Solution;
  /** Gives every move of `solution()` to a mover. */
  solve(mover: Mover): void;
  /** A mover that keeps its own position. An illegal move throws an Error with a `problem`. */
  checked(mover: Mover): Mover;
  /** `Move disk 2 from "A" to "C".` */
  text(move: Move): string;
}
