// What the board shows of a session. Pegs are numbers here, and disks count from 1.
import { pegIndex, towerPeg } from "../engine/notation.js";
import type { Hop } from "../engine/types.js";
import type { Context } from "../views/view.js";
import type { BoardKey } from "./messages.js";

export interface Badge {
  role: "goal" | "from" | "to" | "spare";
  text: string;
}

export interface Scene {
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
  arrow?: Hop;
  /** Moves whose landing places are shown. */
  offers: Hop[];
  /** The disks that the current call is responsible for. The others fade. */
  focus?: { first: number; last: number };
  /** The disk in the way of a refused move. */
  blocker?: number;
}

export function sceneOf({ session, say }: Context<BoardKey>): Scene {
  const { puzzle, frame, problem, hand, arrow } = session;
  const stack = (session.showsCalls && !session.isRacing && frame.event?.stack) || [];
  const call = stack.findLast((each) => each.subtower);
  const subtower = call?.subtower;
  const goalPeg = towerPeg(puzzle.goal);

  const badges: Scene["badges"] = [];
  function addBadge(peg: string, role: Badge["role"]): void {
    const parameter = call?.arguments.find((each) => each.role === role);
    badges[pegIndex(peg)] = { role, text: parameter?.name ?? say(`badge-${role}`) };
  }
  if (subtower) {
    for (const spare of subtower.spares) addBadge(spare, "spare");
    addBadge(subtower.to, "to");
    addBadge(subtower.from, "from");
  } else if (goalPeg) {
    addBadge(goalPeg, "goal");
  }

  const blocker = problem && "blocker" in problem ? problem.blocker : undefined;
  const focus = subtower && { first: subtower.parked + 1, last: subtower.parked + subtower.disks };
  return {
    disks: puzzle.disks,
    stacks: puzzle.stacks(frame.position),
    badges,
    goal: goalPeg ? undefined : puzzle.stacks(puzzle.goal),
    ways: puzzle.rules === "classic" ? [] : puzzle.ways,
    held: hand?.held ? pegIndex(hand.held) : undefined,
    arrow,
    offers: arrow ? [arrow] : (hand?.offers ?? []),
    focus: blocker ? undefined : focus,
    blocker,
  };
}
