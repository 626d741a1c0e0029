// A program's report as sentences.
import type { ProgramBlame, ProgramReport } from "../engine/grade.js";
import type { ProblemCode } from "../engine/types.js";
import type { Say } from "../i18n/say.js";
import type { ProgramKey } from "./messages.js";

export type SayOfProgram = Say<ProgramKey | ProblemCode>;

/** "Line 6 takes the smaller tower from C, but it stands on B." */
export function blameText(say: SayOfProgram, { code, line, facts }: ProgramBlame): string {
  if (code === "crash" && line === undefined) return say("program-crash-somewhere", facts);
  const reason = code === "illegal-move" ? say(facts.problem as ProblemCode, facts) : "";
  return say(`program-${code}`, { error: "", ...facts, line, reason }).trimEnd();
}

/** "It works for 1 disk and fails for 2." */
export function verdictText(say: SayOfProgram, report: ProgramReport): string {
  const { verdict, towers, smallest } = report;
  if (verdict === "unclear") return say("program-unclear");
  const solved = towers.filter((tower) => ["optimal", "solved"].includes(tower.verdict));
  const heights = solved.map((tower) => tower.disks);
  if (verdict === "correct") {
    const facts = { least: heights[0], count: heights.at(-1) };
    return say(heights.length > 1 ? "program-correct" : "program-correct-one", facts);
  }
  if (smallest === undefined) return say("program-wrong");
  const count = heights.findLast((disks) => disks < smallest);
  if (count === undefined) return say("program-fails", { count: smallest });
  return say("program-fails-later", { count, smallest });
}

/** What else is worth knowing of a correct program, a sentence each. */
export function noteTexts(say: SayOfProgram, report: ProgramReport): string[] {
  if (report.verdict !== "correct") return [];
  const isTraced = ["python", "javascript"].includes(report.language);
  const notes: [boolean, ProgramKey][] = [
    [report.varied === "no", "program-not-varied"],
    [isTraced && !report.recursive, "program-no-recursion"],
    [report.towers.some((tower) => tower.verdict === "solved"), "program-more-moves"],
  ];
  return notes.filter(([applies]) => applies).map(([, key]) => say(key));
}
