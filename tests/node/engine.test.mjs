import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { pack } from "./support/hops.mjs";
import { seeded } from "./support/random.mjs";

const hanoi = await load();
const brief = ({ disk, from, to }) => `${disk}${from}${to}`;

test("0, 1, 3, 5 and 20 disks end as a whole tower on the target", () => {
  for (const disks of [0, 1, 3, 5, 20]) {
    const stacks = { A: Array.from({ length: disks }, (_, at) => disks - at), B: [], C: [] };
    let moves = 0;
    hanoi.puzzle({ disks }).solve((disk, from, to) => {
      if (stacks[from].pop() !== disk || stacks[to].at(-1) < disk) assert.fail(`move ${moves + 1}`);
      stacks[to].push(disk);
      moves++;
    });
    assert.deepEqual([moves, stacks.C.length], [2 ** disks - 1, disks]);
  }
});

test("four disks go from A to B in the textbook's fifteen moves", () => {
  const moves = [...hanoi.puzzle({ to: "B" }).solution()].map(brief).join(" ");
  assert.equal(moves, "1AC 2AB 1CB 3AC 1BA 2BC 1AC 4AB 1CB 2CA 1BA 3CB 1AC 2AB 1CB");
});

test("a move gives a new position, or a problem with its facts", () => {
  const puzzle = hanoi.puzzle({ disks: 3 });
  const problem = (position, move) => puzzle.play(position, move).problem;
  assert.deepEqual(puzzle.play("a a a", { from: "a", to: " C" }), {
    position: "CAA",
    move: { disk: 1, from: "A", to: "C" },
  });
  const AC = { from: "A", to: "C" };
  assert.deepEqual(problem("AAA", { disk: 2, ...AC }), {
    code: "covered",
    disk: 2,
    ...AC,
    blocker: 1,
  });
  assert.deepEqual(problem("BAA", { disk: 1, ...AC }), {
    code: "wrong-peg",
    disk: 1,
    ...AC,
    peg: "B",
  });
  assert.deepEqual(problem("BBB", AC), { code: "empty-peg", ...AC });
  for (const peg of ["D", "Z", "", "AB"]) {
    assert.equal(problem("AAA", { from: "A", to: peg }).peg, peg);
    assert.equal(problem("AAA", { from: peg, to: "Q" }).peg, peg);
  }
  for (const disk of [0, -1, 4, 1.5, Number.NaN, 2 ** 32 + 1]) {
    assert.deepEqual(problem("AAA", { disk, ...AC }), { code: "no-such-disk", disk, ...AC });
  }
});

test("a checked mover looks at disk n − 1 too, and passes on no refused move", () => {
  for (const [disks, list, code] of [
    [2, "2AB", "covered"],
    [2, "1AC 2AC", "larger-on-smaller"],
    [3, "1AB 2AC 3AC", "larger-on-smaller"],
  ]) {
    const passed = [];
    const mover = hanoi.puzzle({ disks }).checked((...move) => passed.push(move.join("")));
    const moves = list.split(" ");
    const run = () => {
      for (const [disk, from, to] of moves) mover(Number(disk), from, to);
    };
    assert.throws(run, (error) => error.problem.code === code && /[Dd]isk \d/.test(error.message));
    assert.deepEqual(passed, moves.slice(0, -1));
  }
});

test("a mover may throw, or use the engine, any number of times", () => {
  const puzzle = hanoi.puzzle({ disks: 13 });
  for (let round = 0; round < 200; round++) {
    assert.throws(() => puzzle.solve(() => assert.fail("stop")), /stop/);
  }
  const other = hanoi.puzzle({ disks: 5, pegs: 4 }).solution();
  const mover = puzzle.checked(() => other.move(3));
  assert.doesNotThrow(() => puzzle.solve(mover));
});

test("64 disks are exact at any move, and free to break out of", () => {
  const solution = hanoi.puzzle({ disks: 64 }).solution();
  assert.equal(solution.length, 2n ** 64n - 1n);
  assert.equal(brief(solution.move(2n ** 63n)), "64AC");
  assert.equal(solution.position(2n ** 63n), `${"B".repeat(63)}C`);
  assert.deepEqual([...solution.moves(solution.length - 2n, 9)].map(brief), ["2AC", "1BC"]);
  const [first] = solution;
  assert.equal(brief(first), "1AB");
  assert.equal(hanoi.puzzle({ disks: 64, rules: "adjacent" }).solution().length, 3n ** 64n - 1n);
});

test("a hint starts the shortest way, and is null at the goal", () => {
  const puzzle = hanoi.puzzle({ disks: 3 });
  const move = { disk: 2, from: "A", to: "B" };
  assert.deepEqual(puzzle.hint("CAA"), { move, remaining: 6n, optimal: true });
  assert.equal(puzzle.hint("CCC"), null);
  assert.equal(hanoi.puzzle({ start: "CCA", goal: "AAC" }).solution().length, 5n);
});

test("replaying in bulk agrees with playing one by one, across batches", () => {
  const random = seeded(7);
  const puzzle = hanoi.puzzle({ disks: 9, pegs: 5 });
  const there = [];
  let position = puzzle.start;
  for (let made = 0; made < 500; made++) {
    const legal = puzzle.legalMoves(position);
    there.push(legal[random(legal.length)]);
    position = puzzle.play(position, there.at(-1)).position;
  }
  const back = there.map(({ from, to }) => ({ from: to, to: from })).reverse();
  const hops = [
    ...Array(70)
      .fill([...there, ...back])
      .flat(),
    ...there,
  ].map(pack);
  assert.deepEqual(puzzle.replay(puzzle.start, Uint8Array.from(hops)), { moves: 70500, position });
  const stopped = puzzle.replay(puzzle.start, Uint8Array.from([...hops, 7, 1]));
  assert.deepEqual([stopped.moves, stopped.position, stopped.problem.peg], [70500, position, "H"]);
});

test("a move's text takes any names", () => {
  const move = { disk: 2, from: "A", to: "C" };
  assert.equal(hanoi.puzzle().text(move), 'Move disk 2 from "A" to "C".');
  const names = ['a,\\"{to}', "\u0001", "右 🗼"];
  assert.deepEqual(hanoi.puzzle({ names }).names, names);
  assert.equal(hanoi.puzzle({ names }).text(move), 'Move disk 2 from "a,\\"{to}" to "右 🗼".');
});

test("a bad option is refused by name and value", () => {
  for (const disks of [-1, 65, 2.5, Number.NaN, "x", ""]) {
    const message = `disks must be a whole number from 0 to 64, not "${disks}".`;
    assert.throws(() => hanoi.puzzle({ disks }), { name: "RangeError", message });
  }
  for (const [options, message] of [
    [{ to: "Z" }, /to must be a peg from A to C, not "Z"/],
    [{ rules: "cyclic", pegs: 4 }, /rules "cyclic" needs three pegs/],
    [{ disks: 3, start: "AB" }, /disks "3" contradicts start/],
  ]) {
    assert.throws(() => hanoi.puzzle(options), { name: "RangeError", message });
  }
  for (const options of [null, 3, { disk: 3 }, { disks: [3] }, { from: 0 }, { names: [1, 2, 3] }]) {
    assert.throws(() => hanoi.puzzle(options), TypeError);
  }
});

test("a bad argument is refused, and never rounded", () => {
  const puzzle = hanoi.puzzle({ disks: 3 });
  const solution = puzzle.solution();
  for (const k of [0, 8, -1, 1.5, Number.NaN, 2 ** 53, 10n ** 40n]) {
    assert.throws(() => solution.move(k), { name: "RangeError", message: /from 1 to 7/ });
  }
  assert.throws(() => solution.position("1"), TypeError);
  for (const position of ["AA", "AAAA", "AAD", "1 2"]) {
    for (const method of ["stacks", "legalMoves", "hint", "solution"]) {
      assert.throws(() => puzzle[method](position), RangeError);
    }
  }
  assert.throws(() => puzzle.play("AAA", "AC"), TypeError);
  assert.throws(() => puzzle.play("AAA", { disk: "1", from: "A", to: "C" }), TypeError);
  assert.throws(() => puzzle.replay("AAA", [2]), TypeError);
  assert.throws(() => puzzle.checked(), TypeError);
});

test("nothing that the API hands out is shared with a later result", () => {
  const puzzle = hanoi.puzzle({ disks: 3, names: "left,middle,right" });
  const thrownBy = (call) => {
    try {
      call();
    } catch ({ problem }) {
      return problem;
    }
  };
  const results = () => [
    ...[puzzle.start, "BCA"].flatMap((position) => [
      puzzle.solution(position).aim,
      puzzle.solution(position).move(1),
      [...puzzle.solution(position)],
      puzzle.hint(position),
      puzzle.stacks(position),
      puzzle.legalMoves(position),
      puzzle.play(position, { from: "A", to: "C" }),
      puzzle.replay(position, Uint8Array.of(1, 1)),
    ]),
    puzzle.text({ disk: 1, from: "A", to: "C" }),
    hanoi.puzzle().names,
    hanoi.puzzle().ways,
    hanoi.check("Moves:\nA -> B\nA -> B\n"),
    thrownBy(() => puzzle.checked(() => {})(2, "A", "B")),
    thrownBy(() => hanoi.puzzle({ disks: 65 })),
  ];
  function spoil(value) {
    if (typeof value !== "object") return;
    for (const key of Object.keys(value)) {
      spoil(value[key]);
      value[key] = 99;
    }
  }
  const expected = structuredClone(results());
  spoil([results(), puzzle.names, puzzle.ways]);
  assert.deepEqual(results(), expected);
});

test("many solutions can be read in turns, more than the engine keeps", () => {
  const random = seeded(64);
  const solutions = Array.from({ length: 100 }, (_, at) => {
    const pegs = 3 + (at % 6);
    const start = Array.from({ length: 3 + (at % 4) }, () => "ABCDEFGH"[random(pegs)]).join("");
    const solution = hanoi.puzzle({ pegs, start: `${start}A` }).solution();
    return { solution, moves: [...solution] };
  });
  for (let turn = 0; turn < 2000; turn++) {
    const { solution, moves } = solutions[random(solutions.length)];
    const at = random(moves.length);
    assert.deepEqual(solution.move(at + 1), moves[at]);
  }
});
