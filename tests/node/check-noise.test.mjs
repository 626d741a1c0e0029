// The rule: a verdict only where all readings agree. A line that is no move never fails a right
// list and never passes a wrong one. The checker may ask, and then its offers must settle the text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { outcomeOf } from "./support/corpus.mjs";
import { solution } from "./support/lists.mjs";
import {
  DENIALS,
  fill,
  LABELS,
  LINES,
  QUESTIONS,
  RETRACTIONS,
  SEQUELS,
  SUMMARIES,
  TITLES,
  TRACES,
} from "./support/noise.mjs";
import { seeded } from "./support/random.mjs";

const hanoi = await load();

const passes = ({ verdict }) => verdict === "optimal" || verdict === "solved";
const textOf = (lines) => `${lines.join("\n")}\n`;

/** Each is a text, whether its moves are right, and whether its noise says what it is. */
function* noisyTexts([line, names, baseLine = line], disks, random) {
  const valuesOf = ({ disk, from, to }, at = 0) => {
    return { d: disk, f: names[from], t: names[to], s: names[3 - from - to], k: at + 1 };
  };
  const print = (list) =>
    list.map((move, at) => fill(move.disk === 1 ? baseLine : line, valuesOf(move, at)));
  const moves = solution(disks);
  const right = print(moves);
  const whole = valuesOf({ disk: disks, from: 0, to: 2 });
  const text = (lines, isRight, isPlain = false) => ({ text: textOf(lines), isRight, isPlain });

  const label = () => LABELS[random(LABELS.length)];
  const labelled = [`${label()}: {f} -> {t}`, `${label()}: {f} to {t}`];
  const inOwnWords = `${label()}: ${line}`;
  for (const title of [...TITLES, ...labelled, inOwnWords]) {
    yield text([fill(title, whole), ...right], true, title !== inOwnWords);
    yield text([fill(title, valuesOf(moves[0])), ...right.slice(1)], false);
  }
  for (const question of QUESTIONS) {
    for (const values of [whole, valuesOf(moves[0])])
      yield { ...text([question + fill(line, values), ...right], true), fitsPattern: true };
  }
  for (const summary of [...SUMMARIES, ...labelled, inOwnWords]) {
    yield text([...right, fill(summary, whole)], true, summary !== inOwnWords);
    yield text(
      [...right.slice(0, -1), fill(summary, valuesOf(moves.at(-1), moves.length - 1))],
      false,
    );
  }
  for (const denial of [...DENIALS, ...RETRACTIONS, inOwnWords]) {
    const at = random(moves.length);
    const denied = fill(denial.replace("@", line), valuesOf(moves[at], at));
    const fitsPattern = /^\W*@\W*$/.test(denial);
    yield { ...text(right.with(at, denied), false), fitsPattern };
    yield { ...text(right.toSpliced(at, 0, denied), true), fitsPattern };
  }
  for (const sequel of SEQUELS)
    yield {
      ...text([...right, fill(sequel, valuesOf({ disk: 1, from: 2, to: random(2) }))], false),
      addsMove: true,
    };
  const astray = print(moves.map((move) => ({ ...move, to: 3 - move.from - move.to })));
  for (const trace of TRACES) {
    const traced = (lines) => moves.flatMap((move, at) => [fill(trace, valuesOf(move)), lines[at]]);
    yield text(traced(right), true, true);
    yield text(traced(astray), false);
  }
}

function* everyText(wording) {
  const random = seeded(LINES.indexOf(wording) + 1);
  for (const disks of [2, 3, 4]) {
    for (const noisy of noisyTexts(wording, disks, random)) yield { ...noisy, disks };
  }
}

for (const wording of LINES) {
  test(`noise changes no verdict on “${wording.at(-1).includes("{") ? wording.at(-1) : wording[0]}” with ${wording[1]}`, () => {
    let [plain, judged] = [0, 0];
    for (const { text, isRight, isPlain, disks } of everyText(wording)) {
      // Without its height, a wrong list of two disks may be a right one of one.
      for (const options of disks > 2 ? [{}, { disks }] : [{ disks }]) {
        const report = hanoi.check(text, options);
        plain += isPlain;
        judged += isPlain && report.verdict === "optimal";
        if (report.verdict !== "unreadable") assert.equal(passes(report), isRight, text);
      }
    }
    assert.ok(judged >= 0.8 * plain, `only ${judged} of ${plain} right lists pass unasked`);
  });
}

test("a question shows its line, and offers readings that differ and that the options give", () => {
  let questions = 0;
  for (const wording of LINES) {
    for (const { text, disks } of everyText(wording)) {
      const { problem } = hanoi.check(text, { disks });
      if (problem?.code !== "unclear-line" || disks !== 3) continue;
      questions++;
      assert.equal(problem.text, text.split("\n")[problem.line - 1], text);
      const reports = problem.readings.map(({ options }) =>
        hanoi.check(text, { disks, ...options }),
      );
      const offered = problem.readings.map(({ verdict }) => verdict);
      assert.deepEqual(
        reports.map(({ verdict }) => verdict),
        offered,
        text,
      );
      assert.ok(
        new Set(
          reports.map((report) => `${outcomeOf(report)} ${report.moves} ${report.wasted?.line}`),
        ).size > 1,
        text,
      );
    }
  }
  assert.ok(questions > 100);
});

test("a pattern settles every such text, and rightly", () => {
  const NAMES = { d: "{disk}", f: "{from}", t: "{to}", k: "{#}" };
  for (const wording of LINES) {
    const [line, , baseLine] = wording;
    const pattern = fill(baseLine ? `${line} {or} ${baseLine}` : line, NAMES);
    for (const { text, isRight, addsMove, fitsPattern, disks } of everyText(wording)) {
      // A pattern overrules a move in other words, and takes a line that fits it for a move.
      if (addsMove || fitsPattern || /^(#|!|===|Result:\n)/m.test(text) || disks !== 3) continue;
      const report = hanoi.check(text, { disks, pattern });
      assert.deepEqual([report.verdict === "unreadable", passes(report)], [false, isRight], text);
    }
  }
});

test("the rule holds past the part of a text that is kept", () => {
  const moves = solution(14).map(({ from, to }) => `${"ABC"[from]} -> ${"ABC"[to]}`);
  const check = (lines, options) => hanoi.check(textOf(lines), options);
  assert.equal(outcomeOf(check(["Puzzle: A -> C", ...moves, "Result: A -> C"])), "optimal");
  assert.ok(!passes(check(moves.with(-1, `Result: ${moves.at(-1)}`))));
  for (const [lines, line, verdicts] of [
    [[...moves, "then C -> A"], 16384, ["optimal", "incomplete"]],
    [moves.with(12000, `Skipped ${moves[12000]}`), 12001, ["illegal", "optimal"]],
  ]) {
    const { problem } = check(lines);
    assert.deepEqual(
      [problem.code, problem.line, problem.text],
      ["unclear-line", line, lines[line - 1]],
    );
    assert.deepEqual(
      problem.readings.map(({ options }) => check(lines, options).verdict),
      verdicts,
    );
  }
});
