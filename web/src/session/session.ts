// A cursor on a timeline, and the ways of moving it. This alone is watch mode.

import type { PlainPuzzle } from "../engine/plain.js";
import type { Cursor } from "../engine/recursion.js";
import type { Move, Problem } from "../engine/types.js";
import { type Stride, stride } from "../timeline/stepping.js";
import { after, type Frame, frameAt, isBefore, type Timeline } from "../timeline/timeline.js";
import { Clock } from "./clock.js";
import type { Actor, HanoiDetail, HanoiEventType, Mode, SettingProblem } from "./events.js";
import { problemOf, wholeNumber } from "./refusal.js";

export interface Audience {
  render(): void;
  emit(type: HanoiEventType, detail: HanoiDetail): void;
}

export const STEP_TWEEN_MS = 380;
const LONGEST_TWEEN_MS = 3000;
/** Moves a second. */
const FASTEST_FOLLOWED = 10;
/** While calls are shown, a move takes this share of its time and leaves the rest to them. */
const MOVE_SHARE = 0.5;

export class Session<Line extends Timeline = Timeline> {
  readonly mode: Mode = "watch";
  readonly clock = new Clock((seconds) => this.#advance(seconds));
  frame: Frame;
  /** How long the board should take to show the last change. */
  tweenMs = 0;
  /** What was last asked for in vain. */
  refusal?: Problem | SettingProblem;
  /** The disk that has just gone back to where it came from, by an undo or out of the hand. */
  takenBack?: Pick<Move, "disk" | "from">;
  speed = 1;
  /** Whether a panel shows the calls, which makes entering and returning steps of their own. */
  showsCalls = false;
  /** How far playback is on its way from one move to the next, from 0 to 1. */
  #phase = 0;

  constructor(
    public timeline: Line,
    protected readonly audience: Audience,
  ) {
    this.frame = frameAt(timeline, this.opening);
  }

  get puzzle(): PlainPuzzle {
    return this.timeline.puzzle;
  }

  get solved(): boolean {
    return this.frame.position === this.puzzle.goal;
  }

  /** What was refused, or else the illegal move that the cursor has come up against. */
  get trouble(): Problem | SettingProblem | undefined {
    return this.refusal ?? (this.atEnd ? this.timeline.fault : undefined);
  }

  get assisted(): boolean {
    return true;
  }

  /** Where the cursor stands unless `step` says otherwise. */
  protected get opening(): Cursor {
    return after(0n);
  }

  /** Whether playback is too fast to follow a single disk, or a single call. */
  get isRacing(): boolean {
    return this.clock.running && this.speed > FASTEST_FOLLOWED;
  }

  get atStart(): boolean {
    return this.frame.step === 0n && this.frame.frame === 0;
  }

  get atEnd(): boolean {
    const { end } = this.timeline;
    return !isBefore(this.frame, this.showsCalls ? end : after(end.step));
  }

  /** The attributes that bring back what has happened here. */
  get state(): Record<string, string> {
    const { step, frame } = this.frame;
    const isOpening = step === this.opening.step && frame === this.opening.frame;
    return { step: isOpening ? "" : String(step), frame: isOpening || !frame ? "" : String(frame) };
  }

  /** Sets the cursor as the `step` and `frame` attributes ask, or throws. */
  place(step?: string, frame?: string): void {
    const { timeline } = this;
    const cursor = step ? after(wholeNumber("step", step, timeline.end.step)) : { ...this.opening };
    if (frame) {
      const lastFrame = frameAt(timeline, { ...cursor, frame: 1e6 }).frame;
      cursor.frame = Number(wholeNumber("frame", frame, lastFrame));
    }
    this.clock.running = false;
    this.settle(cursor, 0);
  }

  jump(cursor: Cursor, by: Actor, tweenMs = 0): void {
    this.clock.running = false;
    this.go(cursor, by, tweenMs);
  }

  seek(step: string, by: Actor): void {
    try {
      this.jump(after(wholeNumber("step", step, this.timeline.end.step)), by);
    } catch (error) {
      this.refuse(problemOf(error), by);
    }
  }

  /** One move forwards or back. */
  step(moves: 1n | -1n, by: Actor): void {
    this.jump(after(this.frame.step + moves), by, STEP_TWEEN_MS);
  }

  stride(kind: Stride, forwards: boolean): void {
    const { recursion } = this.timeline;
    if (!recursion || (forwards && this.atEnd)) return;
    const tweenMs = kind === "into" ? STEP_TWEEN_MS : 2 * STEP_TWEEN_MS;
    this.jump(stride(recursion, this.frame, kind, forwards), "user", tweenMs);
  }

  reset(by: Actor): void {
    this.jump(after(0n), by);
  }

  play(by: Actor): void {
    if (this.atEnd) this.settle(after(0n), 0);
    const { frame, trace } = this.frame;
    const lastFrame = this.showsCalls && trace?.lastFrame;
    this.#phase = lastFrame ? MOVE_SHARE + ((1 - MOVE_SHARE) * frame) / lastFrame : 1;
    this.clock.running = !this.atEnd;
    this.changed(by);
  }

  pause(by: Actor): void {
    this.clock.running = false;
    this.changed(by);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed("user");
  }

  refuse(problem: Problem | SettingProblem, by: Actor): void {
    this.refusal = problem;
    this.changed(by, ["hanoi-problem", { problem }]);
  }

  /** Moves the cursor, and tells no one. */
  protected settle(cursor: Cursor, tweenMs: number): void {
    this.frame = frameAt(this.timeline, cursor);
    this.tweenMs = tweenMs;
    this.refusal = this.takenBack = undefined;
  }

  protected go(cursor: Cursor, by: Actor, tweenMs: number): void {
    const before = this.frame;
    this.settle(cursor, tweenMs);
    if (this.frame.step === before.step - 1n) this.takenBack = before.move;
    if (this.atEnd) this.clock.running = false;
    const news = this.frame.step > before.step ? this.arrival(before) : [];
    this.changed(news.length > 0 ? this.mover(by) : by, ...news);
  }

  /** Who made the move that the cursor has just passed, when `by` moved the cursor. */
  protected mover(_by: Actor): Actor {
    return "solver";
  }

  /** What there is to tell, now that the cursor has gone forwards. */
  protected arrival(before: Frame): News[] {
    const { step, position, move } = this.frame;
    const { end, fault } = this.timeline;
    const news: News[] = [["hanoi-move", { move }]];
    if (this.solved && before.position !== position) news.push(["hanoi-solved", {}]);
    if (fault && step === end.step) news.push(["hanoi-problem", { problem: fault }]);
    return news;
  }

  protected changed(by: Actor, ...news: News[]): void {
    // Taken first, as a listener may move the cursor again.
    const { mode, assisted, frame } = this;
    const detail = { mode, by, assisted, position: frame.position, step: String(frame.step) };
    this.audience.render();
    for (const [type, more] of news) this.audience.emit(type, { ...detail, ...more });
    this.audience.emit("hanoi-change", detail);
  }

  #advance(seconds: number): void {
    this.#phase += seconds * this.speed;
    const moves = Math.floor(this.#phase);
    this.#phase -= moves;

    const { step, frame, trace } = this.frame;
    const share = this.showsCalls && trace ? MOVE_SHARE : 0.8;
    if (moves > 0) {
      const tweenMs = Math.min((1000 * share) / this.speed, LONGEST_TWEEN_MS);
      this.go(after(step + BigInt(moves)), "solver", this.isRacing ? 0 : tweenMs);
    } else if (this.showsCalls && trace) {
      const due = Math.ceil(((this.#phase - share) / (1 - share)) * trace.lastFrame);
      if (due > frame) this.go({ step, frame: due }, "solver", this.tweenMs);
    }
  }
}

export type News = [HanoiEventType, Partial<HanoiDetail>];
