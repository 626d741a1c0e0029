// A route as the `moves` attribute spells it: "AC 2:AB *5". `2:` names the disk, and `*5` stands
// for five moves of the solver.
import { hopText, pack, pegIndex, unpack } from "../engine/notation.js";
import type { PlainPuzzle } from "../engine/plain.js";
import type { AskedMove, Problem } from "../engine/types.js";
import { createRoute, type Leg, type Route } from "./route.js";

type Token = AskedMove | bigint;

/** Throws what it cannot read, through `refuse`. */
export function* tokens(text: string, refuse: (token: string) => never): Generator<Token> {
  const pattern = /\*(\d+)|(?:(\d+):)?([A-Z])([A-Z])|[^\s,]+/g;
  for (const [token, count, disk, from, to] of text.toUpperCase().matchAll(pattern)) {
    if (count) yield BigInt(count);
    else if (from) yield { disk: disk ? Number(disk) : undefined, from, to };
    else refuse(token);
  }
}

/** The route stops at an illegal move, which is its `fault`. */
export function parseRoute(
  puzzle: PlainPuzzle,
  text: string,
  refuse: (token: string) => never,
): Route {
  const legs: Leg[] = [];
  let first = 0n;
  let start = puzzle.start;
  let position = start;
  let hops: number[] = [];
  let checked = 0;
  let fault: Problem | undefined;

  // Hops are checked in bulk, so that a list of a million opens at once.
  function checkHops(): void {
    const replayed = puzzle.replay(position, Uint8Array.from(hops.slice(checked)));
    position = replayed.position;
    fault ??= replayed.problem;
    checked += replayed.moves;
    hops.length = checked;
  }

  function addLeg(leg: Leg): void {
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

  for (const token of tokens(text, refuse)) {
    if (typeof token === "bigint") {
      endHops();
      if (fault) break;
      const solution = puzzle.solution(position);
      if (token > solution.length) refuse(`*${token}`);
      position = solution.position(token);
      addLeg({ first, start, length: token, solution });
      continue;
    }
    if (token.disk !== undefined || pegIndex(token.from) < 0 || pegIndex(token.to) < 0) {
      checkHops();
      fault ??= puzzle.play(position, token).problem;
      if (fault) break;
    }
    hops.push(pack(token));
  }
  endHops();
  return { ...createRoute(puzzle, legs), fault };
}

export function routeText({ legs }: Route): string {
  const legText = ({ hops, length }: Leg): string =>
    hops
      ? Array.from(hops.subarray(0, Number(length)), unpack)
          .map(hopText)
          .join(" ")
      : `*${length}`;
  return legs.map(legText).join(" ");
}
