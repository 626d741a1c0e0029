// What a beginner may not know, where the grader's reason takes it for granted.
import type { ProgramBlame } from "../../engine/grade.js";
import { asCode } from "../../views/status.js";
import type { CodeContext } from "./messages.js";
import { hasPythonStarterNames } from "./starters.js";

/** Names that the listings use, which a learner carries over into a program that lacks them. */
const LISTED_MOVE = /^(?:Name|Reference)Error: .*?\b(move_disk|moveDisk)\b/;
const LISTED_PEG = /^NameError: name 'to'/;

/** Empty unless the text has the Python starter's names. */
export function pythonNamesTips({ say, session }: CodeContext): string[] {
  const names = { keyword: asCode("from"), source: asCode("source"), target: asCode("target") };
  return hasPythonStarterNames(session.source) ? [say("program-python-names", names)] : [];
}

export function tipsFor(context: CodeContext, { code, facts }: ProgramBlame): string[] {
  const { say, settings } = context;
  const error = String(facts.error ?? "");
  if (facts.symbol === "from" || LISTED_PEG.test(error)) return pythonNamesTips(context);
  const name = LISTED_MOVE.exec(error)?.[1];
  if (name) return [say("program-tip-move", { name: asCode(name) })];
  return code === "no-base-case" && settings.repair ? [say("program-tip-base")] : [];
}
