// The engine's values as sentences.
import { LETTERS, pegIndex } from "../engine/notation.js";
import type { Move, OptionProblem, Peg, Problem } from "../engine/types.js";
import type { Say } from "./say.js";

export const pegName = (peg: Peg, names: readonly string[]): string => names[pegIndex(peg)] ?? peg;

export function moveText(say: Say, { disk, from, to }: Move, names: readonly string[]): string {
  return say("move-text", { disk, from: pegName(from, names), to: pegName(to, names) });
}

export function problemText(say: Say, problem: Problem, names: readonly string[]): string {
  const { code, disk, blocker, from, to, peg = "" } = problem;
  const pegs = { from: pegName(from, names), to: pegName(to, names), peg: pegName(peg, names) };
  return say(code, { disk, blocker, ...pegs });
}

export function optionProblemText(say: Say, problem: OptionProblem): string {
  return say(problem.code, { ...problem, last: LETTERS[problem.most - 1] });
}
