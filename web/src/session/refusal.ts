import type { OptionProblem } from "../engine/types.js";
import type { SettingProblem } from "./events.js";

/** Throws a RangeError that has a `problem`. */
export function refuse(problem: SettingProblem | OptionProblem): never {
  throw Object.assign(new RangeError(problem.code), { problem });
}

export function wholeNumber(option: string, value: string, most: bigint | number): bigint {
  if (/^\s*\d+\s*$/.test(value) && BigInt(value) <= most) return BigInt(value);
  refuse({ code: "not-in-range", option, value, least: 0, most: String(most) });
}

/** The problem of an error from `refuse`. Any other is thrown on. */
export function problemOf<Problem = SettingProblem>(error: unknown): Problem {
  if (error instanceof RangeError && "problem" in error) return error.problem as Problem;
  throw error;
}
