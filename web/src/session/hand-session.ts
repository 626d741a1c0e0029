import type { Cursor } from "../engine/recursion.js";
import type { AskedMove, Move, Peg } from "../engine/types.js";
import type { Timeline } from "../timeline/timeline.js";
import type { Actor } from "./events.js";
import { type Hand, Session, STEP_TWEEN_MS } from "./session.js";

/** A session in which the reader moves the disks. */
export abstract class HandSession<Line extends Timeline = Timeline>
  extends Session<Line>
  implements Hand
{
  held?: Peg;

  override get hand(): Hand | undefined {
    return this;
  }

  get offers(): Move[] {
    const { held } = this;
    if (!held) return [];
    return this.puzzle.legalMoves(this.frame.position).filter(({ from }) => from === held);
  }

  move(asked: AskedMove, by: Actor): void {
    const played = this.puzzle.play(this.frame.position, asked);
    this.hold(undefined);
    if (played.problem) this.refuse(played.problem, by);
    else this.onLegalMove(played.move, by);
  }

  pick(peg: Peg): void {
    const { held } = this;
    const disk = this.frame.position.indexOf(peg) + 1;
    if (held && held !== peg) {
      this.move({ from: held, to: peg }, "user");
    } else if (disk === 0) {
      // There is nothing to take. The engine says so of a move to any other peg.
      this.move({ from: peg, to: peg === "A" ? "B" : "A" }, "user");
    } else {
      this.hold(held ? undefined : peg);
      if (held) this.takenBack = { disk, from: peg };
      this.changed("user");
    }
  }

  protected abstract onLegalMove(move: Move, by: Actor): void;

  protected hold(peg: Peg | undefined): void {
    this.clock.running = false;
    this.held = peg;
    this.refused = undefined;
    this.tweenMs = STEP_TWEEN_MS / 2;
  }

  protected override setCursor(cursor: Cursor, tweenMs: number): void {
    super.setCursor(cursor, tweenMs);
    this.held = undefined;
  }
}
