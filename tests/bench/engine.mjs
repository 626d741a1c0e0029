import { execFileSync } from "node:child_process";
import { pack } from "../node/support/hops.mjs";
import { seeded } from "../node/support/random.mjs";
import { bestTimes, report } from "./measure.mjs";

// The engine keeps its memory to itself, so it is caught as it is made.
let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  // Node has modules of its own, which it instantiates from compiled ones.
  if (made.instance)
    memory = Object.values(made.instance.exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
  return made;
};
const hanoi = await (await import("../../dist/hanoi.mjs")).load();

const repeat = (count, action) => () => {
  for (let done = 0; done < count; done++) action(done);
};
const millions = (count, seconds) => `${(count / seconds / 1e6).toFixed(0)} M/s`;

function seeking() {
  const SEEKS = 10_000;
  const seek = (disks, eighths) => {
    const solution = hanoi.puzzle({ disks }).solution();
    // An odd move is disk 1's, at the bottom of the recursion: the dearest to reach.
    const k = (((solution.length - 1n) * BigInt(eighths)) / 8n) | 1n;
    return repeat(SEEKS, () => [solution.move(k), solution.position(k)]);
  };
  const [small, ...large] = bestTimes([
    seek(4, 3),
    ...[0, 1, 3, 4, 7, 8].map((at) => seek(64, at)),
  ]);
  const [least, most] = [Math.min(...large), Math.max(...large)];
  const each = (seconds) => `${((seconds / SEEKS) * 1e6).toFixed(1)} µs`;
  report(
    "Seek at 64 disks, dearest k to cheapest",
    most / least,
    { most: 2 },
    `${each(least)} to ${each(most)}`,
  );
  report("Seek at 64 disks to one at 4", most / small, { most: 20 }, `${each(small)} at 4`);
}

/** As the elements of one page do: two search tables, and two plans of the parking planner. */
function takingTurns() {
  const TURNS = 200;
  const askers = [
    { pegs: 4, start: "BCABCABCABA" },
    { pegs: 5, start: "ABCDABCDA" },
    { pegs: 7, start: "ABCDEF".repeat(5) },
    { pegs: 8, start: "ABCDEFG".repeat(5) },
  ].map((options) => {
    const puzzle = hanoi.puzzle(options);
    const solution = puzzle.solution();
    return (turn) => puzzle.hint(solution.position(turn % 4));
  });
  const [inTurns, oneByOne] = bestTimes([
    repeat(TURNS, (turn) => askers.map((ask) => ask(turn))),
    () => askers.map((ask) => repeat(TURNS, ask)()),
  ]);
  const times = `${(inTurns * 1000).toFixed(1)} and ${(oneByOne * 1000).toFixed(1)} ms`;
  report("Hints of four puzzles in turns, to one by one", inTurns / oneByOne, { most: 2 }, times);
}

const towerOf = (disks) => [Array.from({ length: disks }, (_, at) => disks - at), [], []];

function checkPlainly(disks, hops) {
  const stacks = towerOf(disks);
  for (let at = 0; at < hops.length; at++) {
    const from = stacks[hops[at] >> 3];
    const to = stacks[hops[at] & 7];
    if (!from || !to || from === to || from.length === 0) return at;
    if (to.length > 0 && to[to.length - 1] < from[from.length - 1]) return at;
    to.push(from.pop());
  }
  return hops.length;
}

function randomLegalHops(disks, count) {
  const random = seeded(1883);
  const stacks = towerOf(disks);
  return new Uint8Array(count).map(() => {
    for (;;) {
      const [from, to] = [random(3), random(3)];
      if (!(stacks[from].at(-1) < (stacks[to].at(-1) ?? Infinity))) continue;
      stacks[to].push(stacks[from].pop());
      return from * 8 + to;
    }
  });
}

function checking() {
  const disks = 22;
  const puzzle = hanoi.puzzle({ disks });
  const optimal = Uint8Array.from(puzzle.solution(), pack);
  for (const [name, hops] of Object.entries({
    optimal,
    random: randomLegalHops(disks, optimal.length),
  })) {
    const checkers = [
      () => puzzle.replay(puzzle.start, hops).moves,
      () => checkPlainly(disks, hops),
    ];
    if (checkers.some((check) => check() !== hops.length))
      throw new Error("a legal list was refused");
    const [wasm, plain] = bestTimes(checkers);
    const native = execFileSync("build/release/tests/hanoi_bench", [puzzle.start], { input: hops });
    const rates = `wasm ${millions(hops.length, wasm)}, JavaScript ${millions(hops.length, plain)}, native ${millions(Number(native), 1)}`;
    report(`Checked moves, ${name} list, wasm to JavaScript`, plain / wasm, { least: 3 }, rates);
  }
}

function* recursively(n, from, to, spare) {
  if (n === 0) return;
  yield* recursively(n - 1, from, spare, to);
  yield { disk: n, from, to };
  yield* recursively(n - 1, spare, to, from);
}

function iterating() {
  const disks = 19;
  const drain = (moves) => () => {
    let sum = 0;
    for (const { disk } of moves()) sum += disk;
    return sum;
  };
  const [ours, plain] = bestTimes(
    [
      drain(() => hanoi.puzzle({ disks }).solution()),
      drain(() => recursively(disks, "A", "C", "B")),
    ],
    5,
  );
  const rates = `${millions(2 ** disks, ours)} and ${millions(2 ** disks, plain)}`;
  report("Iterating a solution, to a recursive generator", plain / ours, { least: 1 }, rates);
}

function memoryUse() {
  const puzzle = hanoi.puzzle({ disks: 40, names: "left,middle,right" });
  const solution = puzzle.solution();
  const calls = [
    (k) => puzzle.play(solution.position(k), solution.move(k + 1)),
    (k) => puzzle.hint(solution.position(k)),
    () => puzzle.play(puzzle.start, { disk: 9, from: "A", to: "B" }),
    () => hanoi.puzzle({ disks: 40, names: "left,middle,right" }).stacks(puzzle.start),
  ];
  const before = memory.buffer.byteLength;
  repeat(1e6, (k) => calls[k % calls.length](k))();
  report(
    "wasm memory after a million calls, to before",
    memory.buffer.byteLength / before,
    { most: 1 },
    `${before >> 10} KiB`,
  );
}

seeking();
takingTurns();
checking();
iterating();
memoryUse();
