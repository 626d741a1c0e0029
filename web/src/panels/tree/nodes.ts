// The calls to show at the session's frame, on screen or in a picture.
import type { Path } from "../../engine/recursion.js";
import { type Call, type CallEvent, type CallTrace, pathBelow } from "../../timeline/calls.js";
import type { Context } from "../../views/view.js";
import { layOutTree, nearestInTree, type TreeLayout } from "./layout.js";

export type Progress = "done" | "open" | "future";

export function progressOf(path: Path, event?: CallEvent): Progress {
  if (!event || event.kind === "start") return "future";
  for (const [depth, { place }] of event.stack.entries()) {
    if (depth === path.length) return "open";
    if (path[depth] !== place) return path[depth] < place ? "done" : "future";
  }
  return "done";
}

/** The same calls, but for those that have not begun. */
function begunCalls(calls: CallTrace, event?: CallEvent): CallTrace {
  const callAt: CallTrace["callAt"] = (path) => {
    const call = calls.callAt(path);
    const inner = call.inner.filter((place) => progressOf([...path, place], event) !== "future");
    return { ...call, inner };
  };
  return { ...calls, callAt };
}

export function treeAt(
  { session }: Context,
  mostRows: number,
  mostColumns: number,
): TreeLayout & { current: Path } {
  const { event } = session.frame;
  const all = session.timeline.calls as CallTrace;
  const current = nearestInTree(all, pathBelow(event?.stack.slice(0, -1) ?? []));
  const calls = session.hidesFuture ? begunCalls(all, event) : all;
  return { ...layOutTree(calls, current, mostRows, mostColumns), current };
}

/** What stands on a node: the number of its disks, and their way. */
export const labelsOf = ({ subtower, name }: Call, { pegName }: Context): [string, string] =>
  subtower
    ? [String(subtower.disks), `${pegName(subtower.from)}→${pegName(subtower.to)}`]
    : ["", name];

/** The width that a node needs, in em of its own type. */
export function nodeWidth({ names }: Context): number {
  return 3.6 + 1.15 * Math.min(Math.max(...names.map((name) => name.length)), 6);
}
