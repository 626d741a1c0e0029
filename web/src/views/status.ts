import { div, html, resize, setText, span } from "../ui/dom.js";
import type { Context, Remark, Status, View } from "./view.js";

/** Moves a second. No screen reader keeps up with more, so it hears where playback stops. */
const FASTEST_SPOKEN = 0.5;

export function showRemark(element: HTMLElement, { text, tone }: Remark): void {
  element.className = `remark ${tone ?? ""}`;
  // Equal text is left alone, so that a live region does not say it again.
  if (element.textContent === text) return;
  const pieces = text
    .split(/(\d+–\d+)/)
    .map((piece, at) => (at % 2 ? span("range", piece) : piece));
  element.replaceChildren(span("", ...pieces));
}

export function createStatus(context: Context<string>): View & { show(status: Status): void } {
  const remark = div("remark");
  const figures = div("tally");
  const root = html("div", { part: "status", class: "status", role: "status" }, remark, figures);

  function show({ tally = [], ...said }: Status, isQuiet = false): void {
    root.setAttribute("aria-live", isQuiet ? "off" : "polite");
    showRemark(remark, said);
    for (const [at, item] of resize(figures, tally.length, () => span("")).entries()) {
      setText(item, `${tally[at]} `);
    }
  }

  return {
    root,
    show,
    render() {
      const { clock, speed } = context.session;
      show(context.mode.status(context), clock.running && speed > FASTEST_SPOKEN);
    },
  };
}
