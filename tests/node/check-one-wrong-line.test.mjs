// One wrong line must not change the puzzle that a list is held against.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { solution, written } from "./support/lists.mjs";
import { seeded } from "./support/random.mjs";
import { WORDINGS } from "./support/wordings.mjs";

const hanoi = await load();

const HOPS = [0, 1, 2].flatMap((from) => [1, 2].map((by) => ({ from, to: (from + by) % 3 })));

/** Every list that differs from `moves` in the pegs of one move. */
const withOneWrongMove = (moves) =>
  moves.flatMap((move, at) =>
    HOPS.filter(({ from, to }) => from !== move.from || to !== move.to).map((hop) =>
      moves.with(at, { ...move, ...hop }),
    ),
  );

const judgement = ({ verdict, problem, moves, disks, from, to, position }) => ({
  verdict,
  problem,
  moves,
  disks,
  from,
  to,
  position,
});

/** Holds each report against the one for the stated puzzle, and returns the share that ask. */
function sweep(wording, { disks, from, to }, lists) {
  const stated = { disks, from: wording.names[from], to: wording.names[to] };
  let asked = 0;
  for (const moves of lists) {
    const { text } = written(wording, moves, disks, from);
    const report = hanoi.check(text);
    if (report.verdict === "unreadable") asked++;
    else assert.deepEqual(judgement(report), judgement(hanoi.check(text, stated)), text);
  }
  return asked / lists.length;
}

for (const [title, wording] of Object.entries(WORDINGS)) {
  test(`in the wording "${title}", no report differs from the stated puzzle's`, () => {
    const random = seeded(title.length);
    for (const disks of [4, 5]) {
      const from = random(3);
      const to = (from + 1 + random(2)) % 3;
      const all = withOneWrongMove(solution(disks, from, to));
      // A wrong first or last move is the likeliest to mislead, so those are never left out.
      const isAtEnd = (at) => at < 5 || at >= all.length - 5;
      const lists = all.filter((_, at) => isAtEnd(at) || random(disks === 4 ? 2 : 6) === 0);
      assert.ok(sweep(wording, { disks, from, to }, lists) <= 0.1, "more than a tenth ask");
    }
  });
}

test("a list with a move changed, dropped or repeated never passes as the tower that it was", () => {
  const right = solution(4);
  const lists = [
    ...withOneWrongMove(right),
    ...right.map((_, at) => right.toSpliced(at, 1)),
    ...right.map((move, at) => right.toSpliced(at, 0, move)),
  ];
  for (const wording of [WORDINGS["take and put"], WORDINGS["lower-case pairs"]]) {
    for (const moves of lists) {
      const { text } = written(wording, moves, 4, 0);
      const { verdict, disks, slip } = hanoi.check(text);
      if (verdict !== "optimal" && verdict !== "solved") continue;
      assert.deepEqual([verdict, disks, slip], ["solved", 3, "largest-move-missing"], text);
    }
  }
});
