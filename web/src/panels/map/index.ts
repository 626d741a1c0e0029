// Every position of three pegs as a point of the Sierpiński triangle, and every move as a line.
import { pegIndex } from "../../engine/notation.js";
import type { PlainPuzzle } from "../../engine/plain.js";
import type { Move, Position } from "../../engine/types.js";
import { div, setLabel, setText, span, svg } from "../../ui/dom.js";
import type { Context, Panel, View } from "../../views/view.js";
import style from "./map.css";

const messages = {
  "panel-map": "Map of all positions",
  "map-limit": "The map is drawn for three pegs and 1 to {count} disks.",
  "map-label": "{count} positions, with a line for each move. You are at {position}.",
  "map-shortest": "shortest way",
  "map-own": "moves made",
};

const MOST_DISKS = 7;
/** Enough for the longest shortest way: seven disks under adjacent rules. */
const LONGEST_TRAIL = 2200;
/** Of the towers on A, B and C. */
const CORNERS = [
  [100, 0],
  [0, 173],
  [200, 173],
];

/**
 * The largest disk chooses a corner, the next a corner of that third, and so on. Each third is
 * mirrored, which brings together the positions that a move joins.
 */
function pointOf(position: Position): number[] {
  const corners = [...CORNERS];
  const point = [0, 0];
  for (let disk = position.length - 1; disk >= 0; disk--) {
    const peg = pegIndex(position[disk]);
    for (const axis of [0, 1]) point[axis] += corners[peg][axis] * 2 ** disk;
    const [one, other] = [(peg + 1) % 3, (peg + 2) % 3];
    [corners[one], corners[other]] = [corners[other], corners[one]];
  }
  return point.map((sum) => Math.round((10 * sum) / (2 ** position.length - 1)) / 10);
}

function trail(start: Position, moves: Iterable<Move>): string {
  const pegs = [...start];
  let path = `M${pointOf(start)}`;
  for (const { disk, to } of moves) {
    pegs[disk - 1] = to;
    path += `L${pointOf(pegs.join(""))}`;
  }
  return path;
}

const positionsOf = (disks: number): Position[] =>
  disks === 0
    ? [""]
    : positionsOf(disks - 1).flatMap((rest) => [..."ABC"].map((peg) => peg + rest));

function createMap(context: Context<keyof typeof messages>): View {
  const { say } = context;
  const [all, shortest, own, here] = ["all", "shortest", "own", "here"].map((name) =>
    svg("path", { class: name }),
  );
  const labels = CORNERS.map(([x, y]) => svg("text", { x, y: y ? y + 19 : -10 }));
  const picture = svg(
    "svg",
    { viewBox: "-30 -24 260 222", role: "img" },
    all,
    shortest,
    own,
    here,
    ...labels,
  );
  setLabel(picture, say("panel-map"));
  const legend = div(
    "legend note",
    span("shortest", say("map-shortest")),
    span("own", say("map-own")),
  );
  let drawn: PlainPuzzle | undefined;

  function drawPuzzle(puzzle: PlainPuzzle): void {
    const best = puzzle.solution();
    drawn = puzzle;
    const linesFrom = (position: Position): string[] =>
      puzzle.legalMoves(position).map((move) => trail(position, [move]));
    all.setAttribute("d", positionsOf(puzzle.disks).flatMap(linesFrom).join(""));
    all.setAttribute("stroke-width", String(Math.min(4 / puzzle.disks - 0.25, 1)));
    shortest.setAttribute("d", trail(puzzle.start, best.moves(0n, best.length)));
    for (const [peg, label] of labels.entries()) setText(label, context.names[peg]);
  }

  return {
    root: div("content map", picture, legend),
    unavailableReason() {
      const { pegs, disks } = context.session.puzzle;
      const isDrawn = pegs === 3 && disks >= 1 && disks <= MOST_DISKS;
      return isDrawn ? undefined : say("map-limit", { count: MOST_DISKS });
    },
    render() {
      const { puzzle, timeline, frame, hidesFuture } = context.session;
      if (puzzle !== drawn) drawPuzzle(puzzle);
      shortest.classList.toggle("unseen", hidesFuture);
      const count = Math.min(Number(frame.step), LONGEST_TRAIL);
      const first = frame.step - BigInt(count);
      own.setAttribute("d", trail(timeline.positionAt(first), timeline.moves(first, count)));
      here.setAttribute("d", `M${pointOf(frame.position)}h0`);
      setLabel(picture, say("map-label", { count: 3 ** puzzle.disks, position: frame.position }));
    },
  };
}

export const mapPanel: Panel<keyof typeof messages> = {
  name: "map",
  kind: "other",
  messages,
  style,
  height: () => 18,
  create: createMap,
};
