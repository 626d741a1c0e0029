import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { seeded } from "./support/random.mjs";
import { importSource } from "./support/source.mjs";

const {
  createRoute,
  withHops,
  withSolution,
  parseRoute,
  routeText,
  numbersIn,
  speakerOf,
  english,
} = await importSource(
  "timeline/route",
  "timeline/route-text",
  "i18n/numbers",
  "i18n/say",
  "i18n/english",
);
const hanoi = await load();

test("a route that is cut and extended at random matches a plain list, and survives its text", () => {
  const random = seeded(3);
  for (const options of [{ disks: 4 }, { disks: 3, rules: "cyclic" }, { disks: 5, pegs: 4 }]) {
    const puzzle = hanoi.puzzle(options);
    let route = createRoute(puzzle);
    let moves = [];
    const after = (count) =>
      moves
        .slice(0, count)
        .reduce((position, move) => puzzle.play(position, move).position, puzzle.start);
    for (let round = 0; round < 120; round++) {
      const step = Math.max(moves.length - random(2) * random(12), 0);
      const legal = puzzle.legalMoves(after(step));
      const bySolver = random(5) === 0;
      const added = bySolver ? [...puzzle.solution(after(step))] : [legal[random(legal.length)]];
      route = bySolver ? withSolution(route, BigInt(step)) : withHops(route, BigInt(step), added);
      moves = [...moves.slice(0, step), ...added];

      for (const each of [route, parseRoute(puzzle, routeText(route))]) {
        const skip = random(moves.length + 1);
        assert.equal(each.end.step, BigInt(moves.length));
        assert.equal(each.positionAt(BigInt(skip)), after(skip));
        assert.deepEqual([...each.moves(BigInt(skip), 9)], moves.slice(skip, skip + 9));
      }
    }
  }
});

test("a route's text forgives case and commas, and stops at an illegal move", () => {
  const puzzle = hanoi.puzzle({ disks: 3 });
  const read = (text) => {
    const route = parseRoute(puzzle, text);
    return [routeText(route), route.illegalMove?.code];
  };
  assert.deepEqual(read(" ac,2:AB\n*2 ba"), ["AC AB *2 BA", undefined]);
  assert.deepEqual(read("AC AC AB *1"), ["AC", "larger-on-smaller"]);
  assert.deepEqual(read("AC 3:AB AB"), ["AC", "covered"]);
  assert.deepEqual(read("AC AZ"), ["AC", "no-such-peg"]);
  const refusalOf = (value) => ({ problem: { code: "bad-moves", option: "moves", value } });
  assert.throws(() => read("AC A"), refusalOf("A"));
  assert.throws(() => read("*8"), refusalOf("*8"));
});

test("what a language writes as a number is read back exactly", () => {
  const count = 3n ** 64n - 1n;
  for (const lang of ["en", "de", "fr", "es", "hi", "ar-EG", "de-CH"]) {
    const { exact, plain } = numbersIn(lang);
    assert.equal(plain(exact(count)), String(count), lang);
  }
  assert.equal(numbersIn("en").plain("2.5"), "2.5");
  assert.equal(numbersIn("en").duration(2n ** 64n - 1n), "585 billion years");
});

test("plurals follow the message's language, at any size", () => {
  const forms = { one: "один", few: "два", many: "пять", other: "?" };
  const say = speakerOf(english, "ru", { "move-count": forms });
  const counts = [21, 2, 5, 10n ** 30n + 21n];
  assert.deepEqual(
    counts.map((count) => say("move-count", { count })),
    ["один", "два", "пять", "один"],
  );
  assert.equal(say("disk-count", { count: 21 }), "21 disks");
  const exact = speakerOf(english, "ru", { disks: { ...forms, "=1": "ровно один" } });
  assert.deepEqual(
    [1, 21].map((count) => exact("disks", { count })),
    ["ровно один", "один"],
  );
});
