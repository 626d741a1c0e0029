import { div, html, resize, setText, span } from "../ui/dom.js";
import { type Remark, remark, tally } from "./narration.js";
import type { Context, View } from "./view.js";

/** Moves a second. No screen reader keeps up with more, so it hears where playback stops. */
const FASTEST_SPOKEN = 0.5;

export function showRemark(
  element: HTMLElement,
  { text, tone = "" }: { text: string; tone?: string },
): void {
  setText(element, text);
  element.className = `remark ${tone}`;
}

export function createStatus(context: Context): View & { show(only: Remark): void } {
  const message = div("remark");
  const facts = div("tally");
  const root = html("div", { part: "status", class: "status", role: "status" }, message, facts);

  function show(said: Remark, figures: string[] = [], isQuiet = false): void {
    root.setAttribute("aria-live", isQuiet ? "off" : "polite");
    showRemark(message, said);
    for (const [at, item] of resize(facts, figures.length, () => span("")).entries()) {
      setText(item, `${figures[at]} `);
    }
  }

  return {
    root,
    show,
    render(session) {
      const isQuiet = session.clock.running && session.speed > FASTEST_SPOKEN;
      show(remark(context, session), tally(context, session), isQuiet);
    },
  };
}
