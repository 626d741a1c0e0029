import { inEnglish } from "../wording/say.js";
import { moveText, optionProblemText, problemText } from "../wording/sentences.js";
import { expectType, typedOptions } from "./arguments.js";
import { LETTERS, pegIndex, unpack } from "./notation.js";
import { createSolution } from "./solution.js";
import type {
  AskedMove,
  Move,
  OptionProblem,
  Played,
  Position,
  Puzzle,
  PuzzleOptions,
  Replayed,
  RulesName,
} from "./types.js";
import type { Spec, Wasm } from "./wasm.js";

export interface Parsed {
  spec: Spec;
  rules: RulesName;
  names: string[];
  ways: number[];
}

/** Throws a TypeError, or a RangeError that has an `OptionProblem` as its `problem`. */
export function parseOptions(wasm: Wasm, options: PuzzleOptions): Parsed {
  const typed = typedOptions(options);
  const parsed: Parsed | { problem: OptionProblem } = JSON.parse(wasm.parseOptions(typed));
  if (!("problem" in parsed)) {
    const letters = [...LETTERS.slice(0, parsed.spec.pegs)];
    return { ...parsed, names: parsed.names.length > 0 ? parsed.names : letters };
  }
  const value = typed[parsed.problem.option as keyof PuzzleOptions].slice(1);
  const problem = { ...parsed.problem, value };
  throw Object.assign(new RangeError(optionProblemText(inEnglish, problem)), { problem });
}

function play(wasm: Wasm, spec: Spec, move: AskedMove): Played {
  expectType("move", move, "object");
  const { disk = null } = move;
  if (disk !== null) expectType("disk", disk, "number");
  const [from, to] = (["from", "to"] as const).map((end) => {
    expectType(end, move[end], "string");
    return move[end].trim().toUpperCase();
  });
  // A disk or peg that wasm's integers cannot hold goes in as one that does not exist either.
  const number = disk !== null && disk === (disk | 0) ? disk : 0;
  const played: Played = JSON.parse(
    wasm.play(spec, disk !== null, number, pegIndex(from) & 15, pegIndex(to) & 15),
  );
  const { problem } = played;
  if (problem?.peg && problem.code === "no-such-peg") {
    problem.peg = problem.peg === problem.from ? from : to;
  }
  if (problem) Object.assign(problem, { from, to }, disk === null ? {} : { disk });
  return played;
}

function replay(wasm: Wasm, spec: Spec, hops: Uint8Array): Replayed {
  if (!ArrayBuffer.isView(hops) || hops.BYTES_PER_ELEMENT !== 1) {
    expectType("hops", hops, "Uint8Array");
  }
  let moves = 0;
  let position = spec.start;
  while (moves < hops.length) {
    const buffer = wasm.hopBuffer();
    const batch = hops.subarray(moves, moves + buffer.length);
    buffer.set(batch);
    const made: Replayed = JSON.parse(wasm.replay({ ...spec, start: position }, batch.length));
    moves += made.moves;
    position = made.position;
    if (made.moves < batch.length) {
      const { problem } = play(wasm, { ...spec, start: position }, unpack(hops[moves]));
      return { moves, position, problem };
    }
  }
  return { moves, position };
}

export function createPuzzle(wasm: Wasm, { spec, rules, names, ways }: Parsed): Puzzle {
  const { pegs, start, goal } = spec;
  const disks = start.length;

  function at(text: Position): Spec {
    expectType("position", text, "string");
    const { position } = JSON.parse(wasm.readPosition({ ...spec, start: text }));
    if (position !== undefined) return { ...spec, start: position };
    throw new RangeError(
      inEnglish("not-a-position", { value: text, disks, last: LETTERS[pegs - 1] }),
    );
  }

  const survey = (position: Position): { stacks: number[][]; legalMoves: Move[] } =>
    JSON.parse(wasm.survey(at(position)));

  const puzzle: Puzzle = {
    disks,
    pegs,
    rules,
    start,
    goal,
    names,
    ways: ways.map(unpack),
    stacks: (position) => survey(position).stacks,
    legalMoves: (position) => survey(position).legalMoves,
    play: (position, move) => play(wasm, at(position), move),
    replay: (position, hops) => replay(wasm, at(position), hops),
    solution: (position = start) => createSolution(wasm, at(position)),

    hint(position) {
      const { length, optimal, move } = createSolution(wasm, at(position));
      return length === 0n ? null : { move: move(1), remaining: length, optimal };
    },

    solve(mover) {
      expectType("mover", mover, "function");
      for (const { disk, from, to } of puzzle.solution()) mover(disk, from, to);
    },

    checked(mover) {
      expectType("mover", mover, "function");
      let position = start;
      return (disk, from, to) => {
        const played = play(wasm, { ...spec, start: position }, { disk, from, to });
        const { problem } = played;
        if (problem) {
          throw Object.assign(new Error(problemText(inEnglish, problem, puzzle.names)), {
            problem,
          });
        }
        position = played.position;
        mover(played.move.disk, played.move.from, played.move.to);
      };
    },

    text(move) {
      expectType("move", move, "object");
      expectType("disk", move.disk, "number");
      return moveText(inEnglish, move, puzzle.names);
    },
  };
  return puzzle;
}
