// Builds each mode's timeline, and the session on it.
import { towerPeg } from "../engine/notation.js";
import type { Parsed } from "../engine/options.js";
import { plainPuzzle } from "../engine/plain.js";
import { createRecursion, review } from "../engine/recursion.js";
import type { Wasm } from "../engine/wasm.js";
import { createRoute, withHops, withSolution } from "../timeline/route.js";
import { parseRoute } from "../timeline/route-text.js";
import { withCalls } from "../timeline/timeline.js";
import type { Mode } from "./events.js";
import { Exercise, type Trial } from "./exercise.js";
import { Game } from "./game.js";
import { refuse } from "./refusal.js";
import { type Audience, Session } from "./session.js";

/** All that a session depends on besides its puzzle. */
export interface Script {
  mode: Mode;
  moves?: string;
  draft: string;
  base: number;
}

/** Throws, through `refuse`, if the script does not fit the puzzle. */
export function openSession(
  wasm: Wasm,
  parsed: Parsed,
  script: Script,
  audience: Audience,
): Session {
  const { mode, moves, base } = script;
  const { spec } = parsed;
  const puzzle = plainPuzzle(wasm, parsed);
  const from = towerPeg(puzzle.start);
  const to = towerPeg(puzzle.goal);
  const task = from && to && from !== to && { disks: puzzle.disks, from, to, base, attempt: "" };

  if (mode === "write") {
    if (!task || puzzle.pegs > 3 || puzzle.rules !== "classic") {
      refuse({ code: "cannot-write", option: "mode", value: mode });
    }
    const tryOut = (attempt: string): Trial | undefined => {
      const result = review(wasm, spec, { ...task, attempt });
      if (!result) return undefined;
      const { disks, lastFrame, problem } = result;
      const ends = { start: from.repeat(disks), goal: to.repeat(disks) };
      const tower = plainPuzzle(wasm, { ...parsed, spec: { ...spec, ...ends } });
      const route = { ...withHops(createRoute(tower), 0n, result.moves), fault: problem };
      const calls = createRecursion(wasm, spec, { ...task, disks, attempt });
      return { review: result, timeline: withCalls(route, calls, lastFrame) };
    };
    return new Exercise(createRoute(puzzle), script.draft, tryOut, audience);
  }

  if (mode === "watch" && moves === undefined) {
    const route = withSolution(createRoute(puzzle), 0n);
    return new Session(
      task ? withCalls(route, createRecursion(wasm, spec, task)) : route,
      audience,
    );
  }

  const option = "moves";
  const route = parseRoute(puzzle, moves ?? "", (value) =>
    refuse({ code: "bad-moves", option, value }),
  );
  if (mode === "watch") return new Session(route, audience);
  if (route.fault) {
    const move = String(route.end.step + 1n);
    refuse({ code: "illegal-moves", option, value: moves ?? "", move, cause: route.fault });
  }
  return new Game(route, audience);
}
