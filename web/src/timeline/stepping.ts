// A debugger's steps through the calls, forwards and backwards.
import type { Cursor, OpenCall, Path, Recursion } from "../engine/recursion.js";
import type { Frame } from "./timeline.js";

export const STRIDES = ["into", "over", "out"] as const;
export type Stride = (typeof STRIDES)[number];

/** The path to what the innermost of these calls is waiting on, or has just finished. */
export const pathBelow = (stack: readonly OpenCall[]): Path =>
  stack.map((call) => call.step).join("");

function next(recursion: Recursion, { step, frame }: Cursor): Cursor {
  const isLast = frame >= recursion.traceAt({ step, frame }).lastFrame;
  return isLast ? { step: step + 1n, frame: 0 } : { step, frame: frame + 1 };
}

function previous(recursion: Recursion, { step, frame }: Cursor): Cursor {
  if (frame > 0 || step === 0n) return { step, frame: Math.max(frame - 1, 0) };
  return { step: step - 1n, frame: recursion.traceAt({ step: step - 1n, frame }).lastFrame };
}

/** `from` is not the last frame when going forwards. */
export function stride(recursion: Recursion, from: Frame, kind: Stride, forwards: boolean): Cursor {
  const neighbour = (forwards ? next : previous)(recursion, from);
  const beyond = (path: Path): Cursor =>
    forwards ? recursion.locate(path, true) : previous(recursion, recursion.locate(path, false));

  const { event, stack } = recursion.traceAt(kind === "over" && forwards ? neighbour : from);
  if (kind === "out" || (kind === "over" && forwards && event === "enter")) {
    return beyond(pathBelow(stack.slice(0, -1)));
  }
  return kind === "over" && !forwards && event === "leave" ? beyond(pathBelow(stack)) : neighbour;
}
