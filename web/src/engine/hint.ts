import type { Move, Peg } from "./types.js";
import type { Spec, Wasm } from "./wasm.js";

/** The next move and its reason, as core's hint.hpp describes them. */
export interface ExplainedHint {
  move: Move;
  aim: Move;
  gatherOn?: Peg;
  makesWayFor: number;
}

/** The hint at the spec's start; null at the goal. */
export const explainHint = (wasm: Wasm, spec: Spec): ExplainedHint | null =>
  JSON.parse(wasm.explainHint(spec));
