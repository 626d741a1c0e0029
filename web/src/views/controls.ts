import type { Game } from "../session/game.js";
import type { Session } from "../session/session.js";
import { STRIDES } from "../timeline/stepping.js";
import { button, enable, icon, iconButton } from "../ui/buttons.js";
import { div, html, resize, setText, span } from "../ui/dom.js";
import { createScrubber } from "./scrubber.js";
import type { Context, View } from "./view.js";

const USUAL_SPEEDS = [0.25, 0.5, 1, 2, 4, 10];

/** From slow motion to a speed that finishes within a minute. */
function speedsFor({ speed, puzzle, timeline }: Session): number[] {
  const speeds = [...USUAL_SPEEDS];
  const longest = Math.max(Number(puzzle.solution().length), Number(timeline.end.step));
  for (let power = 2; speeds[speeds.length - 1] * 60 < longest; power += power < 6 ? 1 : 3) {
    speeds.push(Number(`1e${power}`));
  }
  return [...new Set([...speeds, speed])].sort((one, other) => one - other);
}

function createSpeed(context: Context): View {
  const { say, numbers } = context;
  const root = html("select", { class: "speed", "aria-label": say("speed") });
  root.onchange = () => context.session?.setSpeed(Number(root.value));
  let shown = "";
  return {
    root,
    render(session) {
      const speeds = speedsFor(session);
      if (shown === `${speeds}:${session.speed}`) return;
      shown = `${speeds}:${session.speed}`;
      for (const [at, option] of resize(root, speeds.length, () => html("option")).entries()) {
        option.value = String(speeds[at]);
        setText(
          option,
          say("speed-choice", { count: speeds[at], amount: numbers.brief(speeds[at]) }),
        );
      }
      root.value = String(session.speed);
    },
  };
}

export function createControls(context: Context, showsCalls: boolean): View {
  const { say, settings } = context;
  const isGame = settings.mode === "play";
  const conditions = new Map<Element, (session: Session) => boolean>();
  const when = (control: HTMLElement, holds: (session: Session) => boolean): HTMLElement => {
    conditions.set(control, holds);
    return control;
  };
  const canGoBack = ({ frame }: Session): boolean => frame.step > 0n;
  const canGoOn = ({ frame, timeline }: Session): boolean => frame.step < timeline.end.step;
  const isUnsolved = (session: Session): boolean => !(session as Game).solved;
  const stepButton = (name: "undo" | "redo" | "back" | "forward", moves: 1n | -1n) =>
    when(
      iconButton(name, say(name), () => context.session?.step(moves, "user")),
      moves > 0n ? canGoOn : canGoBack,
    );

  // Both faces are laid out, one hidden, so that the button keeps its width.
  const toggle = button(
    () => context.session?.[context.session.clock.running ? "pause" : "play"]("user"),
    span("when-still", !isGame && icon("play"), say(isGame ? "solve" : "play")),
    span("when-running", icon("pause"), say("pause")),
  );
  toggle.className = settings.mode === "watch" ? "toggle primary" : "toggle";

  const reset = when(
    iconButton("reset", say("reset"), () => context.session?.reset("user")),
    (session) => !session.atStart || (isGame && (session.assisted || canGoOn(session))),
  );
  const hint = () => button(() => (context.session as Game | undefined)?.showHint(), say("hint"));
  const main = isGame
    ? [
        div("group", reset, stepButton("undo", -1n), stepButton("redo", 1n)),
        div("group", when(hint(), isUnsolved), when(toggle, isUnsolved)),
      ]
    : [div("group", reset, stepButton("back", -1n), toggle, stepButton("forward", 1n))];

  const strides = STRIDES.map((kind) => {
    const press = (forwards: boolean) => () => context.session?.stride(kind, forwards);
    const applies = ({ frame }: Session): boolean =>
      Boolean(kind === "out" ? frame.trace?.stack.length : frame.trace);
    return div(
      "pair",
      when(iconButton("back", say(`back-${kind}`), press(false)), (s) => applies(s) && !s.atStart),
      when(button(press(true), say(kind)), (s) => applies(s) && !s.atEnd),
    );
  });

  const speed = createSpeed(context);
  const scrubber = isGame ? undefined : createScrubber(context);
  const debugging = showsCalls && !isGame && div("group", ...strides);
  return {
    root: html(
      "div",
      { part: "controls", class: "controls" },
      ...main,
      speed.root,
      debugging,
      scrubber?.root,
    ),
    render(session) {
      for (const [control, holds] of conditions) enable(control, holds(session));
      toggle.classList.toggle("running", session.clock.running);
      speed.render(session);
      scrubber?.render(session);
    },
  };
}
