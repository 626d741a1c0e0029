// Watching with the future hidden: the timeline ends at a question, and a right answer extends it.
import type { Cursor } from "../../engine/recursion.js";
import type { Move } from "../../engine/types.js";
import type { Actor, SessionListener } from "../../session/events.js";
import { HandSession } from "../../session/hand-session.js";
import { type Hand, STEP_TWEEN_MS } from "../../session/session.js";
import type { Argument, Role, Subtower } from "../../timeline/calls.js";
import { nextEvent } from "../../timeline/stepping.js";
import { after, frameAt, isBefore, type Timeline } from "../../timeline/timeline.js";

export class Quiz extends HandSession {
  override hidesFuture = true;
  /** How the last answer went. A wrong call has the first argument that was missed. */
  outcome?: "right" | "wrong" | "incomplete";
  missed?: Argument;
  score = { count: 0, right: 0 };
  private isFirstTry = true;

  constructor(
    private readonly whole: Timeline,
    readonly asksFor: "move" | "call",
    listener: SessionListener,
  ) {
    super(whole, listener);
  }

  get isOver(): boolean {
    return this.atEnd && !isBefore(this.timeline.end, this.whole.end);
  }

  /** False while the reader looks back at earlier moves. */
  get isAsking(): boolean {
    return this.atEnd && !this.isOver;
  }

  override get hand(): Hand | undefined {
    return this.asksFor === "move" && this.isAsking ? this : undefined;
  }

  /** What the current call does next: a call, or a move, which is a subtower of one disk. */
  get upcoming(): { subtower?: Subtower; arguments: Argument[] } {
    const { calls } = this.whole;
    const next = frameAt(this.whole, calls ? nextEvent(calls, this.frame) : this.afterNextMove);
    const call = next.event?.kind === "enter" && next.event.stack.at(-1);
    const subtower = next.move && {
      ...next.move,
      disks: 1,
      parked: next.move.disk - 1,
      spares: [],
    };
    return call || { subtower, arguments: [] };
  }

  private get afterNextMove(): Cursor {
    return after(this.frame.step + 1n);
  }

  override startAt(step?: string, frame?: string): void {
    this.timeline = this.whole;
    super.startAt(step, frame);
    this.score = { count: 0, right: 0 };
    this.setCursor(this.askAfter(this.frame), 0);
  }

  override reset(by: Actor): void {
    this.startAt();
    this.changed(by);
  }

  override click(forwards: boolean): boolean {
    if (forwards ? this.isOver : this.frame.step === 0n) return false;
    if (forwards && this.isAsking) this.showAnswer("user");
    else this.step(forwards, "user");
    return true;
  }

  /** `values` are the next call's arguments as they are shown, with "" for any left open. */
  answerCall(values: Partial<Record<Role, string>>): void {
    if (Object.values(values).includes("")) {
      this.outcome = "incomplete";
      this.changed("user");
      return;
    }
    const isMissed = ({ role, value }: Argument) => role && (values[role] ?? value) !== value;
    this.missed = this.upcoming.arguments.find(isMissed);
    this.judge(!this.missed, "user");
  }

  showAnswer(by: Actor): void {
    this.score.count++;
    this.goOn(by);
  }

  protected override onLegalMove({ from, to }: Move, by: Actor): void {
    const [next] = this.whole.moves(this.frame.step, 1);
    this.judge(next.from === from && next.to === to, by);
  }

  override refuse(...[problem, by]: Parameters<HandSession["refuse"]>): void {
    super.refuse(problem, by);
    // An illegal move is a wrong answer too, but an empty peg was only a slip of the hand.
    if (!("from" in problem) || problem.code === "empty-peg") return;
    this.isFirstTry = false;
    this.changed(by, ["hanoi-answer", { correct: false }]);
  }

  protected override mover(by: Actor): Actor {
    return by;
  }

  /** Whoever comes to the last move that is known comes to its question. */
  protected override setCursor(cursor: Cursor, tweenMs: number): void {
    const { end } = this.timeline;
    const arrives = cursor.step >= end.step && this.frame.step < end.step;
    super.setCursor(arrives ? end : cursor, tweenMs);
    this.outcome = undefined;
  }

  private judge(correct: boolean, by: Actor): void {
    if (correct) {
      this.score.count++;
      if (this.isFirstTry) this.score.right++;
      this.goOn(by);
    }
    this.isFirstTry = correct;
    this.outcome = correct ? "right" : "wrong";
    this.changed(by, ["hanoi-answer", { correct }]);
  }

  private goOn(by: Actor): void {
    const { calls } = this.whole;
    const answered =
      calls && this.asksFor === "call" ? nextEvent(calls, this.frame) : this.afterNextMove;
    this.jump(this.askAfter(answered), by, STEP_TWEEN_MS);
  }

  /** Ends the timeline at the first question from `start` on, and returns that end. */
  private askAfter(start: Cursor): Cursor {
    const { calls, end: last, illegalMove } = this.whole;
    let end: Cursor = { step: start.step, callEvent: start.callEvent };
    while (calls && isBefore(end, last)) {
      const next = nextEvent(calls, end);
      const { kind, stack } = calls.eventAt(next);
      const isInnerCall = kind === "enter" && stack.length > 1;
      const leadsToMove = kind === "move" || (isInnerCall && stack.at(-1)?.subtower?.disks);
      if (this.asksFor === "call" ? isInnerCall : leadsToMove) break;
      end = next;
    }
    this.timeline = {
      ...this.whole,
      end,
      illegalMove: isBefore(end, last) ? undefined : illegalMove,
    };
    this.isFirstTry = true;
    return end;
  }
}
