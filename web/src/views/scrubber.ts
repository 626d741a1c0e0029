// A slider over the timeline, and a field for going to any move exactly.
import { after } from "../timeline/timeline.js";
import { div, html, setText, span } from "../ui/dom.js";
import type { Context, View } from "./view.js";

/** The slider has a notch for each move, up to this many. Its keys always count single moves. */
const MOST_NOTCHES = 10000n;

export function createScrubber(context: Context): View {
  const { say, numbers, settings } = context;
  const slider = html("input", { type: "range", value: 0, "aria-label": say("scrubber") });
  const field = html("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": say("go-to"),
  });
  const total = span("");
  let length = 0n;
  let notches = 1n;
  let shown = "";

  slider.oninput = () => {
    context.session?.jump(after((BigInt(slider.value) * length) / notches), "user");
  };
  slider.onkeydown = (event) => {
    const page = length / 10n + 1n;
    const keys = { ArrowRight: 1n, ArrowUp: 1n, ArrowLeft: -1n, ArrowDown: -1n };
    const moves = { ...keys, PageUp: page, PageDown: -page, End: length, Home: -length }[event.key];
    if (moves === undefined) return;
    event.preventDefault();
    context.session?.jump(after(context.session.frame.step + moves), "user");
  };
  field.onfocus = () => {
    if (context.session?.clock.running) context.session.pause("user");
    field.select();
  };
  field.onchange = () => {
    shown = "";
    context.session?.seek(numbers.plain(field.value), "user");
  };

  const isLong = settings.scheme !== "split" && settings.mode !== "write" && settings.disks > 12;
  return {
    root: div(isLong ? "scrubber long" : "scrubber", slider, div("go-to", field, total)),
    render({ frame, timeline, refusal }) {
      length = timeline.end.step;
      notches = length < MOST_NOTCHES ? length || 1n : MOST_NOTCHES;
      const step = numbers.exact(frame.step);
      const outOf = say("out-of", { length });
      slider.max = String(notches);
      slider.value = String((frame.step * notches + length / 2n) / (length || 1n));
      slider.setAttribute("aria-valuetext", `${step} ${outOf}`);
      // What is being typed, or was refused, stays there to be corrected.
      if (step !== shown && !refusal) field.value = shown = step;
      field.style.width = `${Math.max(numbers.exact(length).length, 3) + 2}ch`;
      setText(total, outOf);
    },
  };
}
