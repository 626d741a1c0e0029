// A debugger's steps through the calls, forwards and backwards.
import type { Cursor, Path } from "../engine/recursion.js";
import { type CallTrace, pathBelow, startsWith } from "./calls.js";
import { after } from "./timeline.js";

export const STRIDES = ["into", "over", "out"] as const;
export type Stride = (typeof STRIDES)[number];

export function nextEvent(calls: CallTrace, cursor: Cursor): Cursor {
  const { step, callEvent } = cursor;
  const isLast = callEvent >= calls.eventAt(cursor).lastCallEvent;
  return isLast ? after(step + 1n) : { step, callEvent: callEvent + 1 };
}

function previousEvent(calls: CallTrace, { step, callEvent }: Cursor): Cursor {
  if (callEvent > 0 || step === 0n) return { step, callEvent: Math.max(callEvent - 1, 0) };
  return { step: step - 1n, callEvent: calls.eventAt(after(step - 1n)).lastCallEvent };
}

/** `from` is not the last event when going forwards. */
export function stride(calls: CallTrace, from: Cursor, kind: Stride, forwards: boolean): Cursor {
  const neighbour = (forwards ? nextEvent : previousEvent)(calls, from);
  const beyond = (path: Path): Cursor =>
    forwards ? calls.locate(path, true) : previousEvent(calls, calls.locate(path, false));
  if (kind === "into") return neighbour;

  const event = calls.eventAt(kind === "over" && forwards ? neighbour : from);
  const current = pathBelow(event.stack.slice(0, -1));
  if (kind === "out") return beyond(current);
  if (!forwards) return event.kind === "leave" ? beyond(pathBelow(event.stack)) : neighbour;
  if (event.kind !== "enter") return neighbour;
  // To step over the outermost call would skip all there is to see, so it does its first line.
  return startsWith(calls.outermost, current)
    ? stride(calls, neighbour, kind, forwards)
    : beyond(current);
}
