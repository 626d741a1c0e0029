// With all but one disk carried, three gestures solve the puzzle: the three lines of the function.
import type { Attributes } from "../../element/attributes.js";
import { LETTERS } from "../../engine/notation.js";
import { inOrder } from "../../i18n/direction.js";
import { shownCall } from "../../listing/computed-calls.js";
import { lineOf } from "../../listing/listing.js";
import { hasTextbookRules, towerWay } from "../../modes/tower.js";
import { div, html, svg } from "../../ui/dom.js";
import type { Context } from "../../views/view.js";
import { sayOfSite } from "../language.js";

/** The top `disks` disks go from one peg to another. */
interface Gesture {
  from: string;
  to: string;
  disks: number;
}

const PICTURES = { tower: "M9 3h6M6 8h12M3 13h18", disk: "M2 13h20" };

/** Undefined unless the textbook's three would solve this puzzle. */
export function threeGestures({ session, settings }: Context): Gesture[] | undefined {
  const { puzzle } = session;
  const { disks } = puzzle;
  const way = hasTextbookRules(puzzle) && towerWay(puzzle);
  if (!way || disks < 3 || settings.carry !== disks - 1) return undefined;
  const { from, to } = way;
  const [spare] = [...LETTERS].filter((peg) => peg !== from && peg !== to);
  return [
    { from, to: spare, disks: disks - 1 },
    { from, to, disks: 1 },
    { from: spare, to, disks: disks - 1 },
  ];
}

/** Whether the game's moves are just these. A hint, which they record as `*0`, is no move. */
export function wereMade(gestures: Gesture[], { moves = "" }: Attributes): boolean {
  const spelled = gestures.map(({ from, to, disks }) => from + to + (disks > 1 ? disks : ""));
  return moves.replace("*0 ", "") === spelled.join(" ");
}

/** Each gesture beside its line, and under them what the names stand for. */
export function gesturesAsCode(gestures: Gesture[], context: Context): HTMLElement {
  const { listing, pegName, session } = context;
  const rows = gestures.map(({ from, to, disks }, place) => {
    const kind = disks > 1 ? "tower" : "disk";
    const label = sayOfSite(`gesture-${kind}`, { count: disks });
    const picture = { viewBox: "0 0 24 16", role: "img", "aria-label": label };
    const { parts } = listing.lines[lineOf(listing, `direct${place}`) - 1];
    return html(
      "li",
      {},
      svg("svg", picture, svg("path", { d: PICTURES[kind] })),
      html("span", {}, inOrder(`${pegName(from)} → ${pegName(to)} `)),
      html("code", {}, inOrder(parts.join(""))),
    );
  });
  const [first, { from, to }] = gestures;
  const whole = { disks: session.puzzle.disks, parked: 0, from, to, spares: [first.to] };
  const values = shownCall(whole, context).arguments.map(({ name, value }) => `${name} = ${value}`);
  return div(
    "gestures",
    html("p", {}, sayOfSite("gestures-made")),
    html("ol", { dir: "ltr" }, ...rows),
    html("code", { dir: "ltr" }, inOrder(values.join(", "))),
  );
}
