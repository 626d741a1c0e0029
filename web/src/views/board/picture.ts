// What the board shows of a session. Pegs are numbers here, and disks count from 1.
import { pegIndex, towerPeg } from "../../engine/notation.js";
import type { Hop } from "../../engine/types.js";
import { Game } from "../../session/game.js";
import type { Session } from "../../session/session.js";

export type Badge = "goal" | "from" | "to" | "spare";

export interface Picture {
  disks: number;
  /** Each peg's disks, top first. */
  stacks: number[][];
  badges: (Badge | undefined)[];
  /** The goal's stacks, where they are drawn in outline. */
  goal?: number[][];
  /** The ways allowed, where some are not. */
  ways: readonly Hop[];
  /** The peg whose top disk is in hand. */
  held?: number;
  hint?: Hop;
  /** Moves whose landing places are shown. */
  offers: Hop[];
  /** The disks that the current call is responsible for. The others fade. */
  focus?: { first: number; last: number };
  /** The disk in the way of a refused move. */
  blocker?: number;
}

export function pictureOf(session: Session): Picture {
  const { puzzle, frame, trouble } = session;
  const game = session instanceof Game ? session : undefined;
  const call = session.showsCalls && !session.isRacing ? frame.trace?.stack.at(-1) : undefined;
  const goalPeg = towerPeg(puzzle.goal);
  const held = game?.held;
  const hint = game?.hint?.move;

  const badges: Picture["badges"] = [];
  if (call) {
    for (const spare of call.spares) badges[pegIndex(spare)] = "spare";
    badges[pegIndex(call.to)] = "to";
    badges[pegIndex(call.from)] = "from";
  } else if (goalPeg) {
    badges[pegIndex(goalPeg)] = "goal";
  }

  const blocker = trouble && "blocker" in trouble ? trouble.blocker : undefined;
  return {
    disks: puzzle.disks,
    stacks: puzzle.stacks(frame.position),
    badges,
    goal: goalPeg ? undefined : puzzle.stacks(puzzle.goal),
    ways: puzzle.rules === "classic" ? [] : puzzle.ways,
    held: held ? pegIndex(held) : undefined,
    hint,
    offers: hint ? [hint] : (game?.offers ?? []),
    focus:
      call && !blocker ? { first: call.parked + 1, last: call.parked + call.disks } : undefined,
    blocker,
  };
}
