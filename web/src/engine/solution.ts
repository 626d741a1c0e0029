import { toCount } from "./arguments.js";
import { LETTERS } from "./notation.js";
import type { Move, Solution } from "./types.js";
import type { Spec, Wasm } from "./wasm.js";

const BATCH = 4096n;

export function createSolution(wasm: Wasm, spec: Spec): Solution {
  const facts: { length: string; optimal: boolean; aim?: Move } = JSON.parse(wasm.solve(spec));
  const length = BigInt(facts.length);

  function* movesBetween(first: bigint, end: bigint): Generator<Move> {
    for (let made = first; made < end; made += BATCH) {
      const take = Number(end - made < BATCH ? end - made : BATCH);
      // A copy, since the caller may use the engine between two moves.
      const batch = wasm.movesAfter(spec, String(made), take).slice();
      for (let at = 0; at < take; at++) {
        const move = batch[at];
        yield { disk: move >> 6, from: LETTERS[(move >> 3) & 7], to: LETTERS[move & 7] };
      }
    }
  }

  return {
    length,
    optimal: facts.optimal,
    aim: facts.aim ?? null,
    move(k) {
      const last = toCount("k", k, 1n, length);
      return movesBetween(last - 1n, last).next().value;
    },
    position: (k) => wasm.positionAfter(spec, String(toCount("k", k, 0n, length))),
    moves(skip = 0n, count = length) {
      const first = toCount("skip", skip, 0n, length);
      const end = first + toCount("count", count, 0n);
      return movesBetween(first, end < length ? end : length);
    },
    [Symbol.iterator]: () => movesBetween(0n, length),
  };
}
