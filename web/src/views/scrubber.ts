// A slider over the timeline, and a field for going to any move exactly.
import { after } from "../timeline/timeline.js";
import { div, html, setText, span } from "../ui/dom.js";
import type { Context, View } from "./view.js";

/** The slider has a notch for each move, up to this many. Its keys always count single moves. */
const MOST_NOTCHES = 10000n;
/** A finger shows which way it is going after this many pixels. */
const SWIPE_DISTANCE = 8;

const roundedQuotient = (dividend: bigint, divisor: bigint): bigint =>
  (2n * dividend + divisor) / (2n * divisor);

/** A slider follows a finger at once, even one that has come to scroll. This waits to see. */
function onSlide(slider: HTMLInputElement, commit: () => void, revert: () => void): void {
  let touch: PointerEvent | undefined;
  let isScrolling = false;
  slider.oninput = () => {
    if (isScrolling) revert();
    else if (!touch) commit();
  };
  slider.onpointerdown = (event) => {
    touch = event.pointerType === "touch" ? event : undefined;
    isScrolling = false;
  };
  slider.onpointermove =
    slider.onpointerup =
    slider.onpointercancel =
      ({ type, x, y }) => {
        if (!touch) return;
        const [across, along] = [Math.abs(x - touch.x), Math.abs(y - touch.y)];
        if (type === "pointermove" && Math.max(across, along) < SWIPE_DISTANCE) return;
        touch = undefined;
        isScrolling = type === "pointercancel" || (type === "pointermove" && along > across);
        (isScrolling ? revert : commit)();
      };
  slider.onfocus = () => {
    isScrolling = false;
  };
}

export function createScrubber(context: Context): View {
  const { say, numbers } = context;
  const slider = html("input", { type: "range", value: 0, "aria-label": say("scrubber") });
  const field = html("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": say("go-to"),
  });
  const total = span("text");
  let length = 0n;
  let notches = 1n;
  let shown = "";

  function render(): void {
    const { frame, timeline, refused } = context.session;
    length = timeline.end.step;
    notches = length < MOST_NOTCHES ? length || 1n : MOST_NOTCHES;
    const step = numbers.exact(frame.step);
    slider.max = String(notches);
    slider.value = String(roundedQuotient(frame.step * notches, length || 1n));
    slider.setAttribute("aria-valuetext", `${step} ${say("out-of", { length })}`);
    // What is being typed, or was refused, stays there to be corrected.
    if (step !== shown && !refused) field.value = shown = step;
    field.style.width = `${Math.max(numbers.exact(length).length, 2) + 1.5}ch`;
    setText(total, say("out-of", { length: numbers.brief(length) }));
    total.title = numbers.exact(length);
  }

  const jump = (step: bigint): void => context.session.jump(after(step), "user");
  onSlide(slider, () => jump(roundedQuotient(BigInt(slider.value) * length, notches)), render);
  slider.onkeydown = (event) => {
    const page = length / 10n + 1n;
    const keys = { ArrowRight: 1n, ArrowUp: 1n, ArrowLeft: -1n, ArrowDown: -1n };
    const moves = { ...keys, PageUp: page, PageDown: -page, End: length, Home: -length }[event.key];
    if (moves === undefined) return;
    event.preventDefault();
    jump(context.session.frame.step + moves);
  };
  field.onfocus = () => {
    if (context.session.clock.running) context.session.pause("user");
    field.select();
  };
  field.onchange = () => {
    shown = "";
    context.session.seek(numbers.plain(field.value), "user", say("go-to"));
  };

  return { root: div("scrubber", slider, div("go-to", field, total)), render };
}
