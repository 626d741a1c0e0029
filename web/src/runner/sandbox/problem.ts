import type { FileProblem } from "../../engine/beside.js";

/** Why a program could not be run at all. What the program itself does wrong is in its report. */
export type RunnerProblem =
  | FileProblem
  /** The frame never answered: it is missing, or served with a header that stops it. */
  | { code: "silent-frame"; file: string }
  /** The files are damaged or of two versions, or memory is short. `reason` is the browser's. */
  | { code: "start-failed"; reason: string };

export const errorOf = (problem: RunnerProblem): Error =>
  Object.assign(new Error(JSON.stringify(problem)), { problem });

/** The problem of an error from `errorOf` or `loadBeside`. Any other is the browser's own. */
export const runnerProblemOf = (error: unknown): RunnerProblem =>
  (error as { problem?: RunnerProblem }).problem ?? { code: "start-failed", reason: String(error) };
