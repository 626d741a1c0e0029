// What is said about a session, in whole sentences.
import { LETTERS, pegIndex, towerPeg } from "../engine/notation.js";
import type { Move, OptionProblem, Problem } from "../engine/types.js";
import { disksText, optionProblemText, problemText, stacksText } from "../i18n/sentences.js";
import { BLANK } from "../session/draft.js";
import type { EngineProblem, SettingProblem } from "../session/events.js";
import { Exercise } from "../session/exercise.js";
import { Game } from "../session/game.js";
import type { Session } from "../session/session.js";
import { pathBelow } from "../timeline/stepping.js";
import type { Context } from "./view.js";

export type Trouble = Problem | OptionProblem | SettingProblem | EngineProblem;

export interface Remark {
  text: string;
  tone?: "good" | "bad";
}

/** From this many moves on, it is said how long they would take. */
const LONG_SOLUTION = 1000n;

const movesText = ({ say }: Context, count: bigint): string =>
  say("move-count", { count, amount: count });

const named = ({ name }: Context, { disk, from, to }: Move) => ({
  disk,
  from: name(from),
  to: name(to),
});

export function troubleText({ say, names }: Context, trouble: Trouble): string {
  if ("from" in trouble) return problemText(say, trouble, names);
  if ("other" in trouble) return optionProblemText(say, trouble);
  const { cause, most, move, ...facts } = trouble as SettingProblem;
  return say(trouble.code, {
    ...facts,
    most: most && BigInt(most),
    move: move && BigInt(move),
    cause: cause && problemText(say, cause, names),
  });
}

function hintText(context: Context, { puzzle, frame }: Game, move: Move, aim: Move): string {
  const { say, name } = context;
  const goal = puzzle.goal[aim.disk - 1];
  const count = aim.disk - 1;
  const aside = LETTERS[3 - pegIndex(aim.from) - pegIndex(aim.to)];
  const need =
    move.disk === aim.disk ? "need-nothing" : puzzle.pegs > 3 ? "need-room" : "need-gather";
  // Without this, "gather on B" followed by a move off B looks like a mistake.
  const next = [...frame.position.slice(0, count)].findLastIndex((peg) => peg !== aside) + 1;
  return say("hint-text", {
    ...named(context, move),
    link: need === "need-gather" && next > move.disk ? say("hint-link", { disk: next }) : "",
    aim: say(aim.to === goal ? "aim" : "aim-by", {
      disk: aim.disk,
      to: name(goal),
      via: name(aim.to),
    }),
    need: say(need, { count, disks: disksText(say, count), peg: aside && name(aside) }),
  });
}

function gameText(context: Context, game: Game): string | undefined {
  const { say, name, lang } = context;
  const { frame, held, hint } = game;
  if (hint) return hintText(context, game, hint.move, hint.aim);
  if (!held) return undefined;
  const { offers } = game;
  const targets = new Intl.ListFormat(lang, { type: "disjunction" }).format(
    offers.map(({ to }) => name(to)),
  );
  return say(offers.length > 0 ? "held" : "held-stuck", {
    disk: frame.position.indexOf(held) + 1,
    targets,
  });
}

function taskText({ say, name, names }: Context, { mode, puzzle }: Session): string {
  if (mode === "watch") return say("task-watch");
  const to = towerPeg(puzzle.goal);
  if (to) return say("task-tower", { to: name(to) });
  return say("task-position", { goal: stacksText(say, puzzle.stacks(puzzle.goal), names) });
}

function callText(
  { say, name }: Context,
  { frame, timeline, showsCalls }: Session,
): string | undefined {
  if (!showsCalls || !frame.trace || !timeline.recursion) return undefined;
  const { event, stack } = frame.trace;
  const call = stack.at(-1);
  const disks = call && disksText(say, call.disks, call.parked);
  if (event === "enter" && call) {
    const key = call.disks === 0 && !call.endless ? "entered-idle" : "entered";
    return say(key, { disks, from: name(call.from), to: name(call.to) });
  }
  if (event !== "leave") return undefined;
  const inner = timeline.recursion.callAt(pathBelow(stack));
  const { disks: count, parked, to } = inner;
  // A learner's call may return without having done its job.
  const isDone = towerPeg(frame.position.slice(parked, parked + count)) === to;
  return say(call ? "returned" : "returned-last", {
    disks: disksText(say, count, parked),
    result: isDone ? say("call-result", { count, to: name(to) }) : "",
    outer: disks,
  });
}

function solvedText(context: Context, { mode, frame, puzzle, assisted }: Session): string {
  const best = puzzle.solution();
  const facts = { moves: movesText(context, frame.step), fewest: best.length };
  if (frame.step === 0n) return context.say("task-done");
  if (mode === "play" && assisted) return context.say("solved-helped", facts);
  if (best.optimal && frame.step === best.length) return context.say("solved-best", facts);
  return context.say(
    mode === "play" && frame.step > best.length ? "solved-longer" : "solved",
    facts,
  );
}

export function remark(context: Context, session: Session): Remark {
  const { say, name } = context;
  const { frame, trouble, solved, atEnd, takenBack } = session;
  if (trouble) return { text: troubleText(context, trouble), tone: "bad" };
  if (session instanceof Exercise && session.review?.blame && atEnd) {
    return { text: outcomeText(context, session), tone: "bad" };
  }
  const text = session instanceof Game ? gameText(context, session) : callText(context, session);
  if (text && !(solved && atEnd && session.mode !== "play")) return { text };
  if (solved) return { text: solvedText(context, session), tone: "good" };
  if (takenBack)
    return { text: say("put-back", { disk: takenBack.disk, peg: name(takenBack.from) }) };
  return {
    text: frame.move ? say("moved", named(context, frame.move)) : taskText(context, session),
  };
}

export function tally(context: Context, session: Session): string[] {
  const { say, numbers } = context;
  const { frame, puzzle, timeline } = session;
  if (session.mode === "write") return [];
  const best = puzzle.solution();
  const facts = [say(best.optimal ? "tally-fewest" : "tally-best-known", { count: best.length })];
  let left = timeline.end.step - frame.step;
  if (session instanceof Game) {
    const { length, optimal } = session.remaining;
    left = length;
    facts.unshift(say("tally-moves", { count: frame.step }));
    const moves = movesText(context, left);
    if (left > 0n && frame.step > 0n)
      facts.push(say(optimal ? "tally-left" : "tally-left-at-most", { moves }));
  }
  if (left >= LONG_SOLUTION) facts.push(say("tally-time", { time: numbers.duration(left) }));
  return facts;
}

function outcomeText({ say, names }: Context, { review, puzzle, timeline }: Exercise): string {
  return say(review?.outcome ?? "correct", {
    count: review?.reviewedDisks,
    disks: say("disk-count", { count: puzzle.disks }),
    stand: stacksText(say, puzzle.stacks(timeline.positionAt(timeline.end.step)), names),
  });
}

export function verdict(context: Context, exercise: Exercise): Remark {
  const { say, name } = context;
  const { review, puzzle, draft } = exercise;
  if (exercise.lacksChoices)
    return { text: say("blanks-left", { count: draft.split(BLANK).length - 1 }) };
  if (!review) return { text: say("task-write") };
  const outcome = outcomeText(context, exercise);
  if (!review.blame) return { text: outcome, tone: "good" };
  const why = say(review.blame.reason, {
    step: review.blame.line + 1,
    n: puzzle.disks,
    smaller: disksText(say, puzzle.disks - 1),
    peg: name(review.blame.peg),
    from: name(puzzle.start.charAt(0)),
    to: name(puzzle.goal.charAt(0)),
  });
  return { text: `${outcome} ${why}`, tone: "bad" };
}
