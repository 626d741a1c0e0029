// A timeline of legs: moves that someone made, which are stored, and runs of the solver, which
// are not. A route never changes; making a move gives a new one.
import { pack, unpack } from "../engine/notation.js";
import type { PlainPuzzle, PlainSolution } from "../engine/plain.js";
import type { Hop, Move, Position } from "../engine/types.js";
import { after, type Timeline } from "./timeline.js";

/** `first` counts the moves before the leg. */
export type Leg = { first: bigint; start: Position; length: bigint } & (
  | { hops: Uint8Array; solution?: undefined }
  | { solution: PlainSolution; hops?: undefined }
);

export interface Route extends Timeline {
  legs: readonly Leg[];
}

function positionIn(puzzle: PlainPuzzle, leg: Leg, moves: bigint): Position {
  if (leg.solution) return leg.solution.position(moves);
  return puzzle.replay(leg.start, leg.hops.subarray(0, Number(moves))).position;
}

function* movesIn(puzzle: PlainPuzzle, leg: Leg, skip: bigint, count: bigint): Generator<Move> {
  if (leg.solution) return yield* leg.solution.moves(skip, count);
  let position = positionIn(puzzle, leg, skip);
  for (const hop of leg.hops.subarray(Number(skip), Number(skip + count))) {
    const played = puzzle.play(position, unpack(hop));
    if (played.problem) return;
    position = played.position;
    yield played.move;
  }
}

/** The leg that holds the move after `step`; at the route's end, the last one. */
export const legAt = (legs: readonly Leg[], step: bigint): Leg | undefined =>
  legs.findLast((leg) => leg.first <= step);

export function createRoute(puzzle: PlainPuzzle, legs: readonly Leg[] = []): Route {
  const last = legs.at(-1);
  return {
    puzzle,
    legs,
    end: after(last ? last.first + last.length : 0n),
    positionAt(step) {
      const leg = legAt(legs, step);
      return leg ? positionIn(puzzle, leg, step - leg.first) : puzzle.start;
    },
    *moves(skip, count) {
      for (const leg of legs) {
        const from = skip > leg.first ? skip - leg.first : 0n;
        const wanted = skip + BigInt(count) - leg.first;
        const to = wanted < leg.length ? wanted : leg.length;
        if (from < to) yield* movesIn(puzzle, leg, from, to - from);
      }
    },
  };
}

/** The legs of the first `step` moves. */
function legsUpTo({ legs }: Route, step: bigint): Leg[] {
  const kept = legs.filter((leg) => leg.first < step);
  const last = kept.pop();
  return last ? [...kept, { ...last, length: step - last.first }] : kept;
}

/** The route up to `step`, and then these hops, which are legal. */
export function withHops(route: Route, step: bigint, added: readonly Hop[]): Route {
  const legs = legsUpTo(route, step);
  const last = legs.at(-1)?.hops && legs.pop();
  const { first, start } = last ?? { first: step, start: route.positionAt(step) };
  const hops = Uint8Array.from([
    ...(last?.hops?.subarray(0, Number(last.length)) ?? []),
    ...added.map(pack),
  ]);
  return createRoute(route.puzzle, [...legs, { first, start, length: BigInt(hops.length), hops }]);
}

/** The route up to `step`, and then the solver's way to the goal. */
export function withSolution(route: Route, step: bigint): Route {
  const start = route.positionAt(step);
  const solution = route.puzzle.solution(start);
  const leg = { first: step, start, length: solution.length, solution };
  return createRoute(route.puzzle, [...legsUpTo(route, step), leg]);
}
