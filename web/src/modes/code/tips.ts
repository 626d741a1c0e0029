// What a beginner may not know, where the grader's reason takes it for granted.
import type { ProgramBlame } from "../../engine/grade.js";
import { asCode } from "../../views/status.js";
import { hasTextbookRules } from "../tower.js";
import type { CodeContext } from "./messages.js";
import { hasPythonStarterNames } from "./starters.js";

/** "NameError: name 'to' is not defined", or as a browser words it. */
const UNDEFINED_NAME = /^(?:Name|Reference)Error: (?:name '|Can't find variable: )?(\w+)/;
/** A move as the listings write it: a call of a function that they never define, or pseudocode. */
const MOVE_CALL = /\bmove(_?disk)?(?=\()/i;
const PSEUDOCODE_MOVE = /^ *move disk\b/;

/** Empty unless the text has the Python starter's names. */
export function pythonNamesTip({ say, session }: CodeContext): string {
  const names = { keyword: asCode("from"), source: asCode("source"), target: asCode("target") };
  return hasPythonStarterNames(session.source) ? say("program-python-names", names) : "";
}

/** For what a learner has carried over from the listings and the stack, which are not programs. */
function copiedTextTip(context: CodeContext, { code, line = 0, facts }: ProgramBlame): string {
  const { say, session } = context;
  const name = UNDEFINED_NAME.exec(String(facts.error))?.[1];
  if (facts.symbol === "from" || name === "to") return pythonNamesTip(context);
  if (name && session.puzzle.names.includes(name))
    return say("program-tip-quotes", { name: asCode(`"${name}"`) });
  const guiltyText = session.grading?.source.split("\n")[line - 1] ?? "";
  const moveTip = (name: string) => say("program-tip-move", { name: asCode(name) });
  if (code === "syntax-error" && PSEUDOCODE_MOVE.test(guiltyText)) return moveTip("move disk");
  return name && name === MOVE_CALL.exec(guiltyText)?.[0] ? moveTip(name) : "";
}

const withoutIndents = (text: string): string => text.replace(/^ +/gm, "");

/** These give a part of the answer away. */
function nextStepTip({ say, session }: CodeContext, { code }: ProgramBlame): string {
  const { fix, timeline, puzzle } = session;
  if (code === "no-base-case") return say("program-tip-base");
  if (fix && code !== "never-runs" && withoutIndents(fix.before) === withoutIndents(fix.after))
    return say("program-tip-indent");
  const { calls, moves } = timeline.playback ?? {};
  // As the starter does, it makes one call, whose first move is already illegal.
  const isUnbegun = code === "illegal-move" && calls?.length === 1 && moves?.length === 0;
  return hasTextbookRules(puzzle) && isUnbegun ? say("program-tip-plan") : "";
}

/** Empty if there is none. */
export const tipFor = (context: CodeContext, blame: ProgramBlame): string =>
  copiedTextTip(context, blame) || (context.settings.repair ? nextStepTip(context, blame) : "");
