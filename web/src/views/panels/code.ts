import type { Trace } from "../../engine/recursion.js";
import { type Line, type Listing, solverListing } from "../../listing/listing.js";
import type { Session } from "../../session/session.js";
import { div, html, setText, setVariable, span } from "../../ui/dom.js";
import type { Context, Panel } from "../view.js";
import { argumentsOf, tint, whyNoCalls } from "./calls.js";

/** The name, among a line's `steps`, of what the innermost call is doing. */
function currentStep({ event, stack }: Trace): string {
  const call = stack.at(-1);
  if (!call) return "";
  if (event === "enter") return call.steps === 0 && !call.endless ? "return" : "enter";
  return call.branch + call.step;
}

/** A listing with its current line marked, and under it the current call's arguments. */
export function showListing(context: Context, listing: Listing<Node>) {
  const row = ({ depth, parts, steps }: Line<Node>): HTMLElement => {
    // The stack and the verdicts speak of a call's steps by number.
    const step = /^[ds]\D+(\d)/.exec(steps[0])?.[1];
    const number = step && span("gutter aside", context.numbers.exact(Number(step) + 1));
    const made = div("line", number, html("code", {}, ...parts));
    setVariable(made, "depth", depth);
    return made;
  };
  const rows = listing.lines.map(row);
  const { order, names } = listing.signature;
  const values = order.map(() => span(""));
  const footer = div("arguments", span("swatch"), ...values);
  const root = div("", div("listing", ...rows), footer);

  function render(session: Session): void {
    const { trace } = session.frame;
    const step = trace && currentStep(trace);
    for (const [at, { steps }] of listing.lines.entries()) {
      rows[at].setAttribute("aria-current", step && steps.includes(step) ? "step" : "false");
    }
    root.classList.toggle("returned", trace?.event === "leave");
    const call = trace?.stack.at(-1);
    footer.classList.toggle("unseen", !call);
    if (!call) return;
    tint(root, call, session);
    const given = argumentsOf(context, call);
    for (const [at, role] of order.entries())
      setText(values[at], `${names[role]} = ${given[role]} `);
  }

  return { root, rows, render };
}

export const createCode = (context: Context): Panel => ({
  ...showListing(context, solverListing(context.settings, context.say)),
  excuse: (session) => whyNoCalls(context, session),
});
