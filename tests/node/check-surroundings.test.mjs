// What programs print around their moves, or instead of them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { outcomeOf, readList } from "./support/corpus.mjs";
import { solution, written } from "./support/lists.mjs";
import { QUESTIONS } from "./support/noise.mjs";
import { NOTATIONS, positionsOf } from "./support/notations.mjs";
import { WORDINGS } from "./support/wordings.mjs";

const hanoi = await load();

const oneALine = (move, names = ["A", "B", "C"]) => ({
  move,
  names,
  head: () => "",
  foot: () => "",
  join: "\n",
});

const PLAIN = {
  sentences: oneALine(({ d, f, t }) => `Move disk ${d} from ${f} to ${t}`),
  "small letters": oneALine(({ f, t }) => `move from ${f} to ${t}`),
  numbered: oneALine(({ d, f, t, k }) => `Step ${k}: disk ${d} from ${f} to ${t}`),
  arrows: oneALine(({ f, t }) => `${f}->${t}`),
  "bare rows": oneALine(({ f, t }) => `${f} ${t}`, ["1", "2", "3"]),
};

const textOf = (wording, moves, disks) => written(wording, moves, disks, 0).text;
const lineCount = (text) => text.split("\n").length - 1;

describe("a move that shares its line with a prompt", () => {
  const PROMPTS = [
    "Give the number of disks ",
    "Enter the number of disks: ",
    "How many disks? ",
    "Height >> ",
    "n = ",
    "Disks? Show each step [y/n]? ",
    "Number of disks (1-9): ",
    "Anzahl der Scheiben: ",
    "Nombre de disques : ",
    "请输入盘子数量：",
  ];
  const PAUSES = ["Press Enter to continue...", "Press a key to go on ", "Next? "];

  for (const [title, wording] of Object.entries(PLAIN)) {
    test(`is read, and is blamed if it is illegal: ${title}`, () => {
      const stated = { disks: 3, from: wording.names[0], to: wording.names[2] };
      const wrong = [{ disk: 1, from: 1, to: 2 }, ...solution(3)];
      const texts = (moves) => [
        ...PROMPTS.map((prompt) => prompt + textOf(wording, moves, 3)),
        ...PAUSES.map((pause) => textOf(wording, moves, 3).replaceAll("\n", `\n${pause}`)),
        ...PAUSES.map((pause) => textOf(wording, moves, 3).replace(/^(?=.)/gm, pause)),
      ];
      for (const text of texts(solution(3))) {
        const report = hanoi.check(text);
        assert.deepEqual([outcomeOf(report), report.moves], ["optimal", 7], text);
      }
      for (const text of texts(wrong)) {
        const { verdict, problem } = hanoi.check(text, stated);
        assert.deepEqual([verdict, problem?.move, problem?.line], ["illegal", 1, 1], text);
      }
    });

    test(`is asked about if it spoils the list, after words that ask for nothing: ${title}`, () => {
      const [right, short] = [7, 6].map((size) => textOf(wording, solution(3).slice(0, size), 3));
      const first = right.slice(0, right.indexOf("\n") + 1);
      for (const question of QUESTIONS) {
        assert.equal(outcomeOf(hanoi.check(question + right)), "optimal", question);
        assert.equal(hanoi.check(question + short).verdict, "incomplete", question);
        const { problem } = hanoi.check(question + first + right);
        assert.deepEqual(
          [problem.code, problem.line, problem.readings.map(({ verdict }) => verdict)],
          ["unclear-line", 1, ["illegal", "optimal"]],
          question,
        );
      }
    });
  }
});

describe("several runs", () => {
  const LAYOUTS = {
    "blank lines": { head: () => "", foot: () => "\n" },
    headings: { head: (disks) => `Tower of ${disks} disks:\n`, foot: () => "" },
    "headings and totals": {
      head: (disks) => `n = ${disks}\n`,
      foot: (disks) => `Total moves: ${2 ** disks - 1}\n\n`,
    },
  };

  for (const [title, { head, foot }] of Object.entries(LAYOUTS)) {
    test(`between ${title} are told apart, and each passes alone`, () => {
      for (const wording of Object.values(PLAIN)) {
        for (const heights of [
          [1, 1],
          [1, 2, 3, 4],
          [3, 3],
          [4, 2],
        ]) {
          const runs = heights.map((n) => head(n) + textOf(wording, solution(n), n) + foot(n));
          const starts = runs.map((_, at) => 1 + lineCount(runs.slice(0, at).join("")));
          const { problem } = hanoi.check(runs.join(""));
          const { code, line, lists } = problem;
          assert.deepEqual(
            [code, line, lists],
            ["several-lists", starts[1], starts],
            runs.join(""),
          );
          for (const run of runs) assert.equal(outcomeOf(hanoi.check(run)), "optimal", run);
        }
      }
    });
  }

  test("with nothing between them are told apart, if each is a whole solution", () => {
    for (const wording of Object.values(PLAIN)) {
      for (const [heights, lists] of [
        [
          [2, 3],
          [1, 4],
        ],
        [
          [3, 3],
          [1, 8],
        ],
        [
          [4, 2],
          [1, 16],
        ],
        [
          [1, 2, 3, 4],
          [1, 2, 5, 12],
        ],
      ]) {
        const text = heights.map((n) => textOf(wording, solution(n), n)).join("");
        const quoted = text.split("\n")[lists[1] - 1];
        const expected = { code: "several-lists", line: lists[1], text: quoted, lists };
        assert.deepEqual(hanoi.check(text).problem, expected, text);
      }
      const repeatsFirstMove = textOf(wording, [solution(3)[0], ...solution(3)], 3);
      assert.equal(hanoi.check(repeatsFirstMove).verdict, "illegal", repeatsFirstMove);
    }
  });

  test("are not seen in one list with a blank line in it", () => {
    const lines = textOf(PLAIN.sentences, solution(4), 4).split("\n");
    for (let at = 1; at < 15; at++)
      assert.equal(outcomeOf(hanoi.check(lines.toSpliced(at, 0, "").join("\n"))), "optimal");
  });
});

describe("a list of positions", () => {
  for (const [title, show] of Object.entries(NOTATIONS)) {
    const print = (positions) => positions.map((pegs) => `${show(pegs)}\n`).join("");
    const check = (positions) => hanoi.check(print(positions));
    const right = positionsOf(solution(4), 4);
    const lineOf = (at) => 1 + lineCount(print(right.slice(0, at)));

    test(`is read as its moves: ${title}`, () => {
      for (const [disks, from, to] of [
        [2, 0, 2],
        [4, 0, 1],
        [5, 2, 0],
      ]) {
        const positions = positionsOf(solution(disks, from, to), disks, from);
        for (const shown of [positions, positions.slice(1)]) {
          const report = check(shown);
          assert.deepEqual(
            [outcomeOf(report), report.start, report.goal],
            ["optimal", "ABC"[from].repeat(disks), "ABC"[to].repeat(disks)],
            print(shown),
          );
        }
      }
    });

    test(`fails where it is wrong: ${title}`, () => {
      assert.equal(outcomeOf(check(right.slice(0, -1))), "incomplete");
      assert.equal(outcomeOf(check(right.toSpliced(4, 1))), `illegal not-one-move ${lineOf(4)}`);
      const ontoSmaller = positionsOf(solution(4).with(3, { from: 0, to: 2 }).slice(0, 4), 4);
      assert.equal(outcomeOf(check(ontoSmaller)), `illegal larger-on-smaller ${lineOf(4)}`);
      const losesDisk = right.with(5, [[4], [3], [2]]);
      assert.equal(outcomeOf(check(losesDisk)), `illegal not-one-move ${lineOf(5)}`);
    });
  }
});

test("a harmless line above or below a list changes nothing, and draws no warning", () => {
  for (const line of [
    "thread 'main' started",
    "Node.js v20.11.0",
    "Python 3.11.2 (main, Mar 13 2023, 12:18:29) [GCC 12.2.0] on linux",
    "Hanoi solver, version 1.2",
    "...done",
    "Total time taken: 2 ms",
    "Elapsed: 0.003 seconds",
    "Process finished with exit code 0",
    "BUILD SUCCESSFUL (total time: 1 second)",
    "Errors: none",
    "No Exception was thrown.",
    "No fatal error, and no segmentation fault.",
    "Killed no time at all.",
    "1. Solve\n2. Count moves\n3. Exit",
    "Process exited after 0.03221 seconds with return value 0",
    "Process returned 0 (0x0)   execution time : 0.016 s",
    "PS C:\\work> python hanoi.py",
    "C:\\Users\\Ada B\\to>java Hanoi",
    "C:\\Python311\\python.exe D:\\hanoi.py",
    "Disks Moves\n1 1\n2 3\n3 7",
    "0 -> 0\n1 -> 1\n2 -> 3\n3 -> 7\n4 -> 15",
    "T(1) = 1\nT(2) = 3\nT(3) = 7\nT(4) = 15",
  ]) {
    for (const wording of [...Object.values(PLAIN), WORDINGS["JSON Lines"]]) {
      const list = textOf(wording, solution(3), 3);
      for (const text of [`${line}\n${list}`, `${list}${line}\n`])
        assert.equal(outcomeOf(hanoi.check(text)), "optimal", text);
    }
  }
});

test("a trace of the calls never fails a right list", () => {
  const TRACES = [
    (n, from, to) => `solve(${n}, ${from}, ${to})`,
    (n, from, to) => `-> solve(${n}, ${from} -> ${to})`,
    (n, from, to, spare) => `hanoi(${n}, ${from}, ${to}, ${spare})`,
    (n, from, to, spare) => `hanoi(n=${n}, from=${from}, to=${to}, via=${spare})`,
  ];
  for (const trace of TRACES) {
    for (const { move, names } of Object.values(PLAIN)) {
      for (const disks of [1, 2, 3, 4]) {
        let step = 0;
        const lines = (n, f, t, spare) => {
          if (n === 0) return [trace(n, f, t, spare)];
          const [before, k] = [lines(n - 1, f, spare, t), ++step];
          const after = lines(n - 1, spare, t, f);
          return [trace(n, f, t, spare), ...before, move({ d: n, f, t, k }), ...after];
        };
        const text = lines(disks, names[0], names[2], names[1]).join("\n");
        assert.match(hanoi.check(text).verdict, /optimal|unreadable/, text);
      }
    }
  }
});

test("a table of how many moves each tower takes has no moves, and takes none from a list", () => {
  assert.equal(outcomeOf(hanoi.check("1 1\n2 3\n3 7\n")), "unreadable no-moves");
  assert.equal(hanoi.check("1 2\n1 3\n2 3\n3 7\n4 15\n5 31\n").verdict, "unreadable");
  assert.equal(outcomeOf(hanoi.check("1 1\n2 3\n")), "illegal same-peg 1");
});

test("every sample program is called a program, in its language", () => {
  const LANGUAGES = { py: "python", js: "javascript", mjs: "javascript", java: "java", c: "cpp" };
  const folder = new URL("../corpus/programs/", import.meta.url);
  const files = readdirSync(folder).filter((name) => /\.(py|m?js|java|c|cpp)$/.test(name));
  assert.ok(files.length > 10);
  for (const file of files) {
    const ending = file.split(".").at(-1);
    const { problem } = hanoi.check(readFileSync(new URL(file, folder)));
    const expected = ["source-code", LANGUAGES[ending] ?? ending];
    assert.deepEqual([problem?.code, problem?.language], expected, file);
  }
});

test("a crash after a whole smaller tower is no pass, however it is reported", () => {
  const OVERFLOWS = [
    "Process returned -1073741571 (0xC00000FD)   execution time : 1.2 s",
    "Process exited after 1.2 seconds with return value 3221225725",
    "[Done] exited with code=3221225725 in 0.9 seconds",
    "Hanoi.exe (process 4312) exited with code -1073741571.",
    "==71==ERROR: AddressSanitizer: stack-overflow on address 0x7ffd146d9ff8",
    "Stack overflow.\n   at Program.Hanoi(Int32, Char, Char, Char)",
    "lua: hanoi.lua:2: stack overflow\nstack traceback:",
    "*** Exception: stack overflow",
    "hanoi: stack overflow",
    "runtime: goroutine stack exceeds 1000000000-byte limit\nfatal error: stack overflow",
  ];
  const OTHERS = [
    "zsh: segmentation fault  ./hanoi",
    "zsh: killed     python3 hanoi.py",
    "[1]    4312 segmentation fault  ./hanoi",
    "[1]    4312 segmentation fault (core dumped)  ./hanoi",
    "Killed",
    "Killed: 9",
    "Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)",
    "Process finished with exit code -1073741819 (0xC0000005)",
    "Fatal error: Index out of range",
    "PHP Fatal error:  Allowed memory size of 16777216 bytes exhausted",
    "Error in hanoi(n - 1, from, via, to) : object 'via' not found\nExecution halted",
    "panic: runtime error: index out of range [-1]\n\ngoroutine 1 [running]:",
  ];
  for (const crash of [...OVERFLOWS, ...OTHERS]) {
    for (const wording of Object.values(PLAIN)) {
      const text = `${textOf(wording, solution(2), 2)}${crash}\n`;
      const report = hanoi.check(text);
      assert.equal(outcomeOf(report), "incomplete cut-by-crash", text);
      assert.equal(report.stackOverflow ?? false, OVERFLOWS.includes(crash), text);
    }
    assert.equal(outcomeOf(hanoi.check(`Disks: \n${crash}\n`)), "unreadable crashed 2", crash);
  }
});

test("a stack overflow is told from other crashes", () => {
  for (const language of ["python", "java", "node"]) {
    const report = hanoi.check(readList(`crashes/stack-overflow-in-${language}.txt`));
    assert.equal(report.stackOverflow, true, language);
  }
  assert.equal(hanoi.check(readList("crashes/index-error.txt")).stackOverflow, undefined);
  assert.equal(hanoi.check(readList("crashes/talk-of-crashes.txt")).stackOverflow, undefined);
});

test("a peg that is first used after 64 KiB is a peg, however the moves are known", () => {
  const toAndFro = "from A to B\nfrom B to A\n".repeat(3000);
  const text = `${toAndFro}from A to C\nfrom C to D\n`;
  for (const options of [{}, { pattern: "from {from} to {to}" }, { names: "A,B,C,D" }]) {
    const { verdict, moves, to } = hanoi.check(text, { pegs: 4, ...options });
    assert.deepEqual([verdict, moves, to], ["solved", 6002, "D"]);
    const fromNowhere = hanoi.check(`${toAndFro}from C to D\n`, { pegs: 4, ...options });
    assert.equal(outcomeOf(fromNowhere), "illegal empty-peg 6001");
  }
});
