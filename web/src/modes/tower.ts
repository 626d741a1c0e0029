import { towerPeg } from "../engine/notation.js";
import type { PlainPuzzle } from "../engine/plain.js";
import type { Hop } from "../engine/types.js";
import { refuse } from "../timeline/problems.js";

/** On a learner's function or program. The core has it too, but tells only after a run. */
export const MOST_DISKS_TRIED = 8;

export const hasTextbookRules = ({ pegs, rules }: PlainPuzzle): boolean =>
  pegs === 3 && rules === "classic";

/** The way of the whole tower, if the puzzle is to move one to another peg. */
export function towerWay({ start, goal }: PlainPuzzle): Hop | undefined {
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  return from && to && from !== to ? { from, to } : undefined;
}

/** The same, for an attribute that suits only the textbook's puzzle. It refuses any other. */
export function textbookWay(puzzle: PlainPuzzle, option: string, value: string): Hop {
  const way = hasTextbookRules(puzzle) && towerWay(puzzle);
  return way || refuse({ code: "cannot-write", option, value });
}
