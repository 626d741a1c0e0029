// A timeline is any run of moves, and a cursor into it gives the frame that every view shows.

import type { PlainPuzzle } from "../engine/plain.js";
import type { Cursor, Recursion, Trace } from "../engine/recursion.js";
import type { Move, Position, Problem } from "../engine/types.js";

export interface Timeline {
  puzzle: PlainPuzzle;
  end: Cursor;
  positionAt(step: bigint): Position;
  /** The moves after the first `skip`, at most `count` of them. */
  moves(skip: bigint, count: number): Iterable<Move>;
  /** The calls behind the moves, where there are any. */
  recursion?: Recursion;
  /** The illegal move that comes after the end. */
  fault?: Problem;
}

export interface Frame extends Cursor {
  position: Position;
  /** The last move made. */
  move?: Move;
  trace?: Trace;
}

export const after = (step: bigint): Cursor => ({ step, frame: 0 });

export const isBefore = (one: Cursor, other: Cursor): boolean =>
  one.step < other.step || (one.step === other.step && one.frame < other.frame);

/** A cursor outside the timeline gives the nearest frame. */
export function frameAt(timeline: Timeline, cursor: Cursor): Frame {
  const { end } = timeline;
  const { step, frame } = cursor.step < 0n ? after(0n) : isBefore(end, cursor) ? end : cursor;
  const trace = timeline.recursion?.traceAt({ step, frame });
  const [move] = step > 0n ? timeline.moves(step - 1n, 1) : [];
  const position = timeline.positionAt(step);
  return { step, frame: Math.min(frame, trace?.lastFrame ?? 0), position, move, trace };
}

/** Adds the calls. Unless told where they stop, they go on until the outermost has returned. */
export function withCalls(timeline: Timeline, recursion: Recursion, lastFrame?: number): Timeline {
  const { step } = timeline.end;
  const frame = lastFrame ?? recursion.traceAt(timeline.end).lastFrame;
  return { ...timeline, recursion, end: { step, frame } };
}
