// What the mode says: of the whole program beside the editor, and of the moment under the board.
import type { ProgramReport } from "../../engine/grade.js";
import type { Progress } from "../../runner/sandbox/runner.js";
import { blameText, noteTexts, verdictText } from "../../runner/sentences.js";
import { pathBelow } from "../../timeline/calls.js";
import { nextEvent } from "../../timeline/stepping.js";
import { canStep } from "../../views/controls.js";
import {
  callRemark,
  describeProblem,
  moveRemark,
  problemRemark,
  solvedRemark,
} from "../../views/narration.js";
import { asCode } from "../../views/status.js";
import type { Remark } from "../../views/view.js";
import { MOST_DISKS_TRIED } from "../tower.js";
import { type CompiledLanguage, compiledLanguageOf } from "./compiled-languages.js";
import type { CodeContext } from "./messages.js";
import { LONGEST_SOURCE } from "./outline.js";
import type { Interruption } from "./program.js";
import { pythonNamesTip, tipFor } from "./tips.js";

const LANGUAGE_NAMES = { python: "Python", javascript: "JavaScript" };

export const languageName = ({ session }: CodeContext): string =>
  LANGUAGE_NAMES[session.setting.task.language];

const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;

export function progressText(context: CodeContext, progress: Progress): string {
  const { say } = context;
  if (progress.stage === "download")
    return say("program-downloading", {
      done: megabytes(progress.done),
      total: megabytes(progress.total),
    });
  const keys = { prepare: "preparing", start: "starting", run: "running" } as const;
  return say(`program-${keys[progress.stage]}`, { language: languageName(context) });
}

function interruptionRemark(context: CodeContext, interruption: Interruption): Remark {
  if (interruption.code === "missing-file" || interruption.code === "blocked-file")
    return { text: describeProblem(context, interruption), tone: "bad" };
  const facts = { ...interruption, language: languageName(context), most: LONGEST_SOURCE };
  const text = context.say(`program-${interruption.code}`, facts);
  return interruption.code === "stopped" ? { text } : { text, tone: "bad" };
}

/** The last text that was looked at, as each frame of a playback asks again. */
let examined: { source?: string; language?: CompiledLanguage } = {};

/** The language that the text seems to be in, unless it has run as Python or JavaScript. */
export function unrunnableLanguage({ session }: CodeContext): CompiledLanguage | undefined {
  const { source, grading, isOutOfDate } = session;
  if (!isOutOfDate && grading?.playbacks.some(({ events }) => events.length > 0)) return undefined;
  if (examined.source !== source) examined = { source, language: compiledLanguageOf(source) };
  return examined.language;
}

/** How the search for a fix stands, while there is none to show. */
function searchText({ say, session, settings }: CodeContext): string {
  if (!settings.repair || !session.hasFailure || session.fix) return "";
  if (session.isSeekingFix) return say("program-seeking-fix");
  return session.grading?.isFinal ? say("program-no-fix") : "";
}

/** As much as the reader has asked for. */
function reasonTexts(context: CodeContext, report: ProgramReport): string[] {
  const { say, session } = context;
  const { blame } = report;
  if (!blame) return noteTexts(say, report);
  if (session.shown === "line") return blame.line ? [say("help-line", { line: blame.line })] : [];
  const next = tipFor(context, blame) || searchText(context);
  const reasons = [blameText(say, blame), ...noteTexts(say, report)];
  // An error's own words end in no full stop.
  return next ? [...reasons, blame.facts.error ? `\n${next}` : next] : reasons;
}

export function verdictRemark(context: CodeContext): Remark {
  const { say } = context;
  const { progress, preloading, interruption, grading, isOutOfDate } = context.session;
  if (progress) return { text: progressText(context, preloading ?? progress) };
  if (interruption) return interruptionRemark(context, interruption);
  const compiled = unrunnableLanguage(context);
  if (compiled) {
    const command = asCode(`hanoi grade ${compiled.file} --format html`);
    return { text: say("program-compiled", { language: compiled.name, command }) };
  }
  if (!grading) return { text: `${say("program-task")} ${pythonNamesTip(context)}`.trim() };
  const { report } = grading;
  const tone = ({ correct: "good", wrong: "bad", unclear: undefined } as const)[report.verdict];
  // The reason stays in sight while the reader mends the program.
  return {
    text: [verdictText(say, report), ...reasonTexts(context, report)].join(" "),
    tone: isOutOfDate ? undefined : tone,
  };
}

function wayText({ say, session }: CodeContext): string {
  const { from, to } = session.setting.task;
  if (to) return say("program-task-way", { from: from ?? session.puzzle.names[0], to });
  return from ? say("program-task-from", { from }) : say("program-task-board");
}

function taskText(context: CodeContext): string {
  const { say, session } = context;
  const { rules, names } = session.puzzle;
  const { optimal, recursive } = session.setting.task;
  const [first, second, third] = names;
  const sentences = [
    wayText(context),
    rules !== "classic" && say(`rules-${rules}`, { first, second, third }),
    recursive && say("program-task-recursion"),
    optimal && say("program-task-fewest"),
  ];
  return sentences.filter(Boolean).join(" ");
}

function lineText({ say, session }: CodeContext, line: number): string {
  const { calls } = session.timeline;
  const next = calls && !session.atEnd ? calls.eventAt(nextEvent(calls, session.frame)) : undefined;
  if (next?.kind !== "enter") return say("program-at-line", { line });
  const callee = calls?.callAt(pathBelow(next.stack.slice(0, -1)));
  return say("program-at-call", { line, call: asCode(callee?.text ?? "") });
}

/** On a call or a line. The shared remarks speak only of calls that have disks to move. */
function eventRemark(context: CodeContext): Remark | undefined {
  const { say, session } = context;
  const { event } = session.frame;
  const current = event?.stack.at(-1);
  if (!event || !current || !session.showsCalls) return undefined;
  if (event.kind === "move") return undefined;
  if (event.kind === "line") return { text: lineText(context, current.line) };
  const isEntered = event.kind === "enter";
  const call = isEntered ? current : session.timeline.calls?.callAt(pathBelow(event.stack));
  const disks = call?.subtower?.disks ?? 0;
  const shared = disks > 0 && disks <= session.puzzle.disks && callRemark(context);
  return (
    shared || { text: say(`program-${isEntered ? "entered" : "returned"}`, { call: call?.text }) }
  );
}

function endRemark(context: CodeContext): Remark {
  const key = context.session.timeline.playback?.isCut ? "program-at-cut" : "program-at-end";
  return solvedRemark(context) ?? { text: context.say(key) };
}

export function momentRemark(context: CodeContext): Remark {
  const { say, session } = context;
  if (session.isOutOfDate) return { text: say("program-out-of-date") };
  if (!session.timeline.playback) return problemRemark(context) ?? { text: taskText(context) };
  const failure: Remark = {
    text: say(canStep(context, false) ? "program-at-failure" : "program-fails-at-once"),
    tone: "bad",
  };
  const problem = problemRemark(context);
  // The grader may have misread the move that the board refuses.
  if (problem && !session.refused && session.grading?.report.verdict === "unclear")
    return { text: problem.text };
  return (
    problem ??
    (session.isAtFailure ? failure : undefined) ??
    (session.atEnd ? endRemark(context) : undefined) ??
    eventRemark(context) ??
    moveRemark(context) ?? { text: say("program-at-start") }
  );
}

export function tallyTexts({ say, settings, session }: CodeContext): string[] {
  const tally = session.hasPassed && !session.grading ? [say("help-passed")] : [];
  if (settings.disks > MOST_DISKS_TRIED)
    tally.push(say("program-most-disks", { count: MOST_DISKS_TRIED }));
  return tally;
}
