// Chooses where the board and the panels go in the room that there is. Lengths are in em.
import type { Panel } from "../views/view.js";

export interface Item {
  name: string;
  kind: Panel["kind"];
  height: number;
}

/** The board with its status and controls; panels that share a pane, as tabs; or several boxes. */
export type Box = "main" | Item[] | { direction: "row" | "column"; boxes: Box[] };

export interface Layout {
  width: "wide" | "medium" | "narrow";
  box: Box;
}

const WIDE = 54;
const MEDIUM = 35;
/** A taller listing would push the tree out of an article's screen, so they become tabs. */
const TALLEST_ABOVE_TREE = 13.1;
/** An editor is taller than this, and keeps its room by having the other panels side by side. */
const TALLEST_ABOVE_COLUMN = 21.5;
const LEAST_MAIN = 16;
/** A panel is of use down to this share of the height that it asks for, or to `ENOUGH`. */
const LEAST_SHARE = 0.7;
const ENOUGH = 9;

const isEmpty = (box: Box): boolean => Array.isArray(box) && box.length === 0;

const split =
  (direction: "row" | "column") =>
  (...all: Box[]): Box => {
    const boxes = all.filter((box) => !isEmpty(box));
    return boxes.length > 1 ? { direction, boxes } : (boxes[0] ?? []);
  };
const [row, column] = [split("row"), split("column")];

export function leastHeight(box: Box): number {
  if (box === "main") return LEAST_MAIN;
  if (Array.isArray(box))
    return Math.min(LEAST_SHARE * Math.max(...box.map(({ height }) => height)), ENOUGH);
  const heights = box.boxes.map(leastHeight);
  return box.direction === "row" ? Math.max(...heights) : heights.reduce((sum, each) => sum + each);
}

/** The roomiest arrangement that fits. `height` is infinite where the figure may take any. */
export function chooseLayout(items: Item[], width: number, height: number): Layout {
  const of = (kind: Item["kind"]): Item[] => items.filter((item) => item.kind === kind);
  const [code, stack, tree, others] = [of("code"), of("stack"), of("tree"), of("other")];
  const butStack = items.filter(({ kind }) => kind !== "stack");
  const eachOther = others.map((item) => [item]);
  const hasCalls = code.length + stack.length > 0;
  const left = column("main", tree);

  const wide = [
    row(left, hasCalls ? column(code, stack, others) : column(...eachOther)),
    row(left, column(code, row(stack, others))),
    row("main", column(butStack, stack)),
  ].slice(code[0]?.height > TALLEST_ABOVE_COLUMN ? 1 : 0);
  const inRows = hasCalls
    ? column("main", row(code, stack), [...tree, ...others])
    : column("main", tree, row(...eachOther));
  const isShort = code.every((item) => item.height <= TALLEST_ABOVE_TREE);
  const medium = [...(isShort ? [inRows] : []), column("main", row(butStack, stack))];
  const narrow = [column("main", butStack, stack)];

  const name = width >= WIDE ? "wide" : width >= MEDIUM ? "medium" : "narrow";
  const lastResort = (name === "narrow" ? column : row)("main", items);
  const fitting = { wide, medium, narrow }[name].find((box) => leastHeight(box) <= height);
  return { width: name, box: fitting ?? lastResort };
}
