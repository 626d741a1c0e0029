// What the panels that show calls have in common.
import type { Call } from "../../engine/recursion.js";
import type { Role } from "../../listing/signature.js";
import type { Session } from "../../session/session.js";
import { setVariable } from "../../ui/dom.js";
import { shade } from "../board/geometry.js";
import type { Context } from "../view.js";

export function whyNoCalls(
  { say, settings }: Context,
  { timeline, mode }: Session,
): string | undefined {
  if (timeline.recursion) return undefined;
  if (mode !== "watch") return say(mode === "play" ? "calls-in-play" : "calls-need-run");
  return say(settings.moves === undefined ? "calls-need-tower" : "calls-in-list");
}

export function argumentsOf({ name, numbers }: Context, call: Call): Record<Role, string> {
  const spare = call.spares.map(name).join("+");
  return { n: numbers.exact(call.disks), from: name(call.from), to: name(call.to), spare };
}

/** Gives an element, and the swatch in it, the colour of a call's largest disk. */
export function tint(element: HTMLElement, call: Call, { puzzle }: Session): void {
  setVariable(element, "shade", shade(call.parked + call.disks, puzzle.disks));
  element.classList.toggle("idle", call.disks < 1);
}
