import type { PlainSolution } from "../engine/plain.js";
import type { Solution } from "../engine/types.js";
import { toCount } from "./arguments.js";

/** The public solution: the plain one, with every argument checked. */
export function createSolution(plain: PlainSolution): Solution {
  const { length, optimal, aim } = plain;
  return {
    length,
    optimal,
    // The plain solution is kept for later calls, so the caller gets a copy.
    aim: aim && { ...aim },
    move: (k) => plain.moves(toCount("k", k, 1n, length) - 1n, 1n).next().value,
    position: (k) => plain.position(toCount("k", k, 0n, length)),
    moves(skip = 0n, count = length) {
      const first = toCount("skip", skip, 0n, length);
      const most = toCount("count", count, 0n);
      return plain.moves(first, first + most < length ? most : length - first);
    },
    [Symbol.iterator]: () => plain.moves(0n, length),
  };
}
