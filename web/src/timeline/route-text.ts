// A route as the `moves` attribute spells it: "AC 2:AB *5". `2:` names the disk, and `*5` stands
// for five moves of the solver.
import { hopText, pack, pegIndex, unpack } from "../engine/notation.js";
import type { PlainPuzzle } from "../engine/plain.js";
import type { AskedMove, Problem } from "../engine/types.js";
import { refuse } from "./problems.js";
import { createRoute, type Leg, type Route } from "./route.js";

type Token = AskedMove | bigint;

/** On four pegs or more, each run of the solver has to be planned, which takes milliseconds. */
const MOST_PLANNED_RUNS = 128;

const isPlanned = (puzzle: PlainPuzzle, { solution }: Leg): boolean =>
  puzzle.pegs > 3 && solution !== undefined;

const refuseToken = (value: string): never => refuse({ code: "bad-moves", option: "moves", value });

/** Throws what it cannot read. */
export function* tokens(text: string, refuseText = refuseToken): Generator<Token> {
  const pattern = /\*(\d{1,40})(?!\d)|(?:(\d+):)?([A-Z])([A-Z])|[^\s,]+/g;
  for (const [token, count, disk, from, to] of text.toUpperCase().matchAll(pattern)) {
    if (count) yield BigInt(count);
    else if (from) yield { disk: disk ? Number(disk) : undefined, from, to };
    else refuseText(token);
  }
}

/** The route stops at an illegal move. */
export function parseRoute(puzzle: PlainPuzzle, text: string): Route {
  const legs: Leg[] = [];
  let first = 0n;
  let start = puzzle.start;
  let position = start;
  let hops: number[] = [];
  let checked = 0;
  let planned = 0;
  let illegalMove: Problem | undefined;

  // Hops are checked in bulk, so that a list of a million opens at once.
  function checkHops(): void {
    const replayed = puzzle.replay(position, Uint8Array.from(hops.slice(checked)));
    position = replayed.position;
    illegalMove ??= replayed.problem;
    checked += replayed.moves;
    hops.length = checked;
  }

  function addLeg(leg: Leg): void {
    if (isPlanned(puzzle, leg) && ++planned > MOST_PLANNED_RUNS)
      refuse({ code: "too-many-runs", option: "moves", value: text, most: `${MOST_PLANNED_RUNS}` });
    legs.push(leg);
    first += leg.length;
    start = position;
  }

  function endHops(): void {
    checkHops();
    if (checked > 0) addLeg({ first, start, length: BigInt(checked), hops: Uint8Array.from(hops) });
    hops = [];
    checked = 0;
  }

  for (const token of tokens(text)) {
    if (typeof token === "bigint") {
      endHops();
      if (illegalMove) break;
      const solution = puzzle.solution(position);
      if (token > solution.length) refuseToken(`*${token}`);
      position = solution.position(token);
      addLeg({ first, start, length: token, solution });
      continue;
    }
    if (token.disk !== undefined || pegIndex(token.from) < 0 || pegIndex(token.to) < 0) {
      checkHops();
      illegalMove ??= puzzle.play(position, token).problem;
      if (illegalMove) break;
    }
    hops.push(pack(token));
  }
  endHops();
  return { ...createRoute(puzzle, legs), illegalMove };
}

/** Runs of the solver past the limit are spelled out, so that the text can always be read. */
export function routeText({ legs, puzzle }: Route): string {
  let planned = 0;
  function legText(leg: Leg): string {
    const { hops, solution, length } = leg;
    if (hops)
      return Array.from(hops.subarray(0, Number(length)), unpack)
        .map(hopText)
        .join(" ");
    if (!isPlanned(puzzle, leg) || ++planned < MOST_PLANNED_RUNS) return `*${length}`;
    return Array.from(solution.moves(0n, length), hopText).join(" ");
  }
  return legs.map(legText).join(" ");
}
