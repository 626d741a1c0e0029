// A checked list as the board plays it, and the way between its steps and the text's lines.
import type { Attributes } from "../../element/attributes.js";
import { hopText, LETTERS, unpack } from "../../engine/notation.js";
import { joinNames } from "../../engine/options.js";
import type { JudgedReport } from "../../engine/report.js";
import { type Checked, MOST_SPELLED } from "./reading.js";

export class Replay {
  readonly attributes: Attributes;
  /** The step to open at: the fault, the first wasted move, or the end. */
  readonly step: number;
  readonly lastStep: number;
  /** The list is too long for the board, which has its fault alone, or else its beginning. */
  readonly isPartial: boolean;
  readonly #lines: ArrayLike<number>;

  constructor(report: JudgedReport, { lines, hops, solved }: Checked) {
    const { names, rules, goal, smallestDisk } = report;
    // The board can show only a fault that is a move.
    const problem = report.problem?.code === "not-one-move" ? undefined : report.problem;
    const most = Math.min(hops.length, solved + MOST_SPELLED);
    this.isPartial = most < report.moves + (problem ? 1 : 0);
    const isFaultAlone = this.isPartial && problem !== undefined;
    const legal = isFaultAlone ? 0 : Math.min(report.moves, most);
    const moves = Array.from(hops.subarray(solved, legal), unpack).map(hopText);
    if (solved > 0 && !isFaultAlone) moves.unshift(`*${solved}`);
    if (problem) {
      const disk = problem.disk === undefined ? "" : `${problem.disk + 1 - smallestDisk}:`;
      const [from, to] = [problem.from, problem.to].map((name) => LETTERS[names.indexOf(name)]);
      moves.push(disk + hopText({ from, to }));
    }
    this.#lines = isFaultAlone ? [problem.line] : lines;
    this.lastStep = legal;
    this.step = Math.min(report.wasted?.move ?? legal, legal);
    this.attributes = {
      mode: "watch",
      start: isFaultAlone ? report.position : report.start,
      goal,
      pegs: String(names.length),
      rules,
      names: joinNames(names),
      smallest: String(smallestDisk),
      moves: moves.join(" "),
      step: String(this.step),
    };
  }

  /** The line of the move that leads to a step. */
  lineAt(step: number): number {
    return step === 0 ? 1 : this.#lines[step - 1];
  }

  /** The step after a line's first move; for a line without one, where the moves above it lead. */
  stepAt(line: number): number {
    let above = 0;
    for (let end = this.#lines.length; above < end; ) {
      const middle = (above + end) >>> 1;
      if (this.#lines[middle] < line) above = middle + 1;
      else end = middle;
    }
    return this.#lines[above] === line ? above + 1 : above;
  }
}
