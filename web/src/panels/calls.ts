// What the panels that show calls have in common.
import { shade } from "../board/geometry.js";
import type { Call } from "../timeline/calls.js";
import { setVariable } from "../ui/dom.js";
import type { Context, Settings } from "../views/view.js";

export const whyNoCalls = (context: Context): string | undefined =>
  context.session.timeline.calls ? undefined : context.mode.whyNoCalls(context as Context<string>);

/** How many calls are open at most, as far as can be told before there is a session. */
export const expectedDepth = ({ disks, base }: Settings): number => disks + 1 - base;

/** A call's place on the ramp of colours: that of its largest disk, if it has one. */
export const shadeOf = ({ subtower }: Call, { session }: Context): number | undefined =>
  subtower && subtower.disks > 0
    ? Math.min(shade(subtower.parked + subtower.disks, session.puzzle.disks), 1)
    : undefined;

/** Colours the swatch in an element. */
export function tint(element: HTMLElement, call: Call, context: Context): void {
  const share = shadeOf(call, context);
  setVariable(element, "shade", share ?? 0);
  element.classList.toggle("idle", share === undefined);
}
