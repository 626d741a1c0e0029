import type { Session } from "../session/session.js";
import { div, html, resize, setText } from "../ui/dom.js";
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

/** An unseen `select`, with the speeds in full, lies over the current one in brief. */
export function createSpeed(context: Context): View {
  const { say, numbers } = context;
  const select = html("select", { "aria-label": say("speed"), title: say("speed") });
  const brief = html("span", { "aria-hidden": "true" });
  select.onchange = () => context.session.setSpeed(Number(select.value));
  const facts = (count: number) => ({ count, amount: numbers.brief(count) });
  let shown = "";
  return {
    root: div("speed", select, brief),
    render() {
      const { speed } = context.session;
      const speeds = speedsFor(context.session);
      if (shown === `${speeds}:${speed}`) return;
      shown = `${speeds}:${speed}`;
      for (const [at, option] of resize(select, speeds.length, () => html("option")).entries()) {
        option.value = String(speeds[at]);
        setText(option, say("speed-choice", facts(speeds[at])));
      }
      select.value = String(speed);
      setText(brief, say("speed-brief", facts(speed)));
    },
  };
}
