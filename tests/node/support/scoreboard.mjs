// Holds the grader's reports on mutants against the oracle.
import { isUtf8 } from "node:buffer";
import { gradeAll } from "./grading.mjs";
import { applyMutant, mutantsOf } from "./mutants.mjs";
import { oracle, withStatedGoal } from "./oracle.mjs";
import { PROGRAMS } from "./programs.mjs";

/** Whatever the toolchain. One that is not UTF-8 cannot be edited as text. */
export const RIGHT_PROGRAMS = PROGRAMS.filter(
  ({ isPlanted, expected, name, files }) =>
    !isPlanted && expected.verdict === "correct" && isUtf8(files[name]),
).map(withStatedGoal);

/** Up to `count` of a program's mutants that the oracle decides, each with its `truth`. */
export function drawMutants(program, count, random) {
  const left = Object.entries(program.files).flatMap(([file, bytes]) =>
    [...mutantsOf(file, String(bytes))].map((mutant) => ({ ...mutant, in: file })),
  );
  const drawn = [];
  while (drawn.length < count && left.length > 0) {
    const [mutant] = left.splice(random(left.length), 1);
    const truth = oracle(program, mutant);
    if (truth === "undecided") continue;
    const text = applyMutant(String(program.files[mutant.in]), mutant);
    drawn.push({ ...program, files: { ...program.files, [mutant.in]: text }, mutant, truth });
  }
  return drawn;
}

/** Adds to each mutant its `report`, and what that amounts to. */
export const scored = (mutants) =>
  gradeAll(mutants).map((report, at) => {
    const { name, mutant, truth } = mutants[at];
    const { verdict, blame, repair } = report;
    const isCaught = truth === "fails" && verdict === "wrong";
    return {
      ...mutants[at],
      report,
      isFalsePass: truth === "fails" && verdict === "correct",
      isFalseFailure: truth === "works" && verdict === "wrong",
      hasRightLine:
        truth === "fails" &&
        (blame?.file ?? name) === mutant.in &&
        mutant.guilty.includes(blame?.line),
      isRepaired: isCaught && repair !== undefined,
    };
  });

/** "counter.py:7 order: fails, judged wrong not-there 9" */
export function describe({ file, mutant, truth, report: { verdict, blame } }) {
  const [line, text = ""] = Object.entries(mutant.lines)[0] ?? [mutant.order];
  const judged = [verdict, blame?.code, blame?.line].filter(Boolean).join(" ");
  return `${file}:${line} ${mutant.kind} ${text.trim()}: ${truth}, judged ${judged}`;
}
