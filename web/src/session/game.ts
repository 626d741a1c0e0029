// Play mode: the timeline is the learner's own, and grows with each move.
import type { Cursor } from "../engine/recursion.js";
import type { AskedMove, Move, Peg } from "../engine/types.js";
import { createRoute, legAt, type Route, withHops, withSolution } from "../timeline/route.js";
import { routeText } from "../timeline/route-text.js";
import { after } from "../timeline/timeline.js";
import type { Actor } from "./events.js";
import { Session, STEP_TWEEN_MS } from "./session.js";

export class Game extends Session<Route> {
  override readonly mode = "play";
  /** The peg whose top disk is in hand. */
  held?: Peg;
  hint?: { move: Move; aim: Move };
  /** Undoing does not take help back; only a reset does. */
  #helped = this.#hasSolverLeg;

  get #hasSolverLeg(): boolean {
    return this.timeline.legs.some((leg) => leg.solution);
  }

  override get assisted(): boolean {
    return this.#helped;
  }

  protected override get opening(): Cursor {
    return this.timeline.end;
  }

  /** The legal moves of the disk in hand. */
  get offers(): Move[] {
    const { held } = this;
    if (!held) return [];
    return this.puzzle.legalMoves(this.frame.position).filter(({ from }) => from === held);
  }

  /** The last leg, if the cursor is on it and it is the solver's whole way to the goal. */
  get #solverLeg() {
    const leg = this.timeline.legs.at(-1);
    return leg?.solution && leg.length === leg.solution.length && leg.first <= this.frame.step
      ? leg
      : undefined;
  }

  /** The moves left at best. */
  get remaining(): { length: bigint; optimal: boolean } {
    const leg = this.#solverLeg;
    // Planning afresh for each frame of a fast run would be slow on many pegs.
    if (!leg || !this.clock.running) return this.puzzle.solution(this.frame.position);
    return { length: leg.first + leg.length - this.frame.step, optimal: leg.solution.optimal };
  }

  override get state(): Record<string, string> {
    // No moves of the solver, `*0`, is how a link remembers a hint.
    const mark = this.#helped && !this.#hasSolverLeg ? "*0 " : "";
    return { moves: (mark + routeText(this.timeline)).trim(), ...super.state };
  }

  move(asked: AskedMove, by: Actor): void {
    const { position, step } = this.frame;
    const played = this.puzzle.play(position, asked);
    if (played.problem) {
      this.#hold(undefined);
      this.refuse(played.problem, by);
    } else {
      this.timeline = withHops(this.timeline, step, [played.move]);
      this.jump(after(step + 1n), by, STEP_TWEEN_MS);
    }
  }

  /** A tap or a key: takes a peg's top disk in hand, puts it back, or moves it here. */
  pick(peg: Peg): void {
    const { held } = this;
    const disk = this.frame.position.indexOf(peg) + 1;
    if (held && held !== peg) {
      this.move({ from: held, to: peg }, "user");
    } else if (disk === 0) {
      // There is nothing to take. The engine says so of a move to any other peg.
      this.move({ from: peg, to: peg === "A" ? "B" : "A" }, "user");
    } else {
      this.#hold(held ? undefined : peg);
      if (held) this.takenBack = { disk, from: peg };
      this.changed("user");
    }
  }

  putBack(): void {
    if (this.held) this.pick(this.held);
  }

  showHint(): void {
    const { aim, moves } = this.puzzle.solution(this.frame.position);
    if (!aim) return;
    this.#hold(undefined);
    this.hint = { move: moves(0n, 1n).next().value, aim };
    this.#helped = true;
    this.changed("user");
  }

  /** Solves from here. */
  override play(by: Actor): void {
    if (this.solved) return;
    if (!this.#solverLeg) this.timeline = withSolution(this.timeline, this.frame.step);
    this.#helped = true;
    this.settle(this.frame, STEP_TWEEN_MS);
    super.play(by);
  }

  override reset(by: Actor): void {
    this.timeline = createRoute(this.puzzle);
    this.#helped = false;
    super.reset(by);
  }

  protected override mover(by: Actor): Actor {
    return legAt(this.timeline.legs, this.frame.step - 1n)?.solution ? "solver" : by;
  }

  protected override settle(cursor: Cursor, tweenMs: number): void {
    super.settle(cursor, tweenMs);
    this.held = this.hint = undefined;
  }

  #hold(peg: Peg | undefined): void {
    this.clock.running = false;
    this.held = peg;
    this.refusal = undefined;
    this.tweenMs = STEP_TWEEN_MS / 2;
  }
}
