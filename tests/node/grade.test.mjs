// The verdicts of `hanoi grade`, on the sample programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { shellWith } from "./support/command.mjs";
import { gradeAll, programOf } from "./support/grading.mjs";
import { outcomeOf, PROGRAMS, readProgram } from "./support/programs.mjs";

function assertGraded(programs, env) {
  const reports = gradeAll(programs, env);
  const outcomes = programs.map(({ name, expected }, at) => ({
    name,
    expected,
    got: outcomeOf(reports[at], expected),
  }));
  assert.deepEqual(
    outcomes.filter(({ got, expected }) => !isDeepStrictEqual(got, expected)),
    [],
  );
  return reports;
}

test("every sample program gets its verdict and its line, and a repair makes it correct", () => {
  const reports = assertGraded(PROGRAMS);
  const repaired = PROGRAMS.flatMap((program, at) => {
    const { repair } = reports[at];
    // The compiled languages' repairs are of the same making, and take far longer to grade.
    if (!repair || (!/\.(py|m?js)$/.test(program.name) && !repair.file)) return [];
    const { file = program.name, line, removed, inserted } = repair;
    const text = String(program.files[file])
      .split("\n")
      .toSpliced(line - 1, removed, ...inserted)
      .join("\n");
    return {
      ...program,
      files: { ...program.files, [file]: text },
      expected: { verdict: "correct" },
    };
  });
  assert.ok(repaired.length > 60, String(repaired.length));
  assertGraded(repaired);
});

const oldestPython = process.env.HANOI_OLDEST_PYTHON;
const skip = !oldestPython && "HANOI_OLDEST_PYTHON is not set";

test("Python 3.9 gives the same", { skip }, () => {
  const PATH = `${oldestPython}:${process.env.PATH}`;
  assert.match(shellWith()(`PATH="${PATH}" python3 --version`).stdout, /^Python 3\.9\./);
  assertGraded(
    PROGRAMS.filter(({ name }) => name.endsWith(".py")),
    { PATH },
  );
});

test("no run of a Python program sees what an earlier one has changed", () => {
  const changes = [
    "import json\nassert not hasattr(json, 'seen')\njson.seen = True",
    "import sys\nassert sys.stdin is not None\nsys.stdin = None",
    "assert 'seen' not in __builtins__\n__builtins__['seen'] = True",
  ];
  const programs = changes.map((change) => ({
    ...programOf("changes.py", `${change}\n${readProgram("counter.py")}`),
    expected: { verdict: "correct" },
  }));
  assertGraded(programs);
});

test("a byte-order mark, line endings and tabs change nothing", () => {
  const variants = [
    (source) => `\uFEFF${source}`,
    (source) => source.replaceAll("\n", "\r\n"),
    (source) => source.replaceAll("\n", "\r"),
    (source) => source.replaceAll("    ", "\t").trimEnd(),
  ];
  const programs = ["counter.py", "game.js", "scanf.c"].flatMap((file) => {
    const program = PROGRAMS.find(({ name, expected }) => name === file && expected.line);
    return variants.map((vary) => ({ ...program, files: { [file]: vary(program.source) } }));
  });
  assertGraded(programs);
});

test("another encoding is named, unless only a comment shows it or Python is told of it", () => {
  const source = readProgram("counter.py");
  const shell = shellWith({
    "comment.py": Buffer.from(`# Tours de Hanoï\n${source}`, "latin1"),
    "name.py": Buffer.from(`# coding: latin-1\nétapes = 0\n${source}`, "latin1"),
    "untold.py": Buffer.from(`étapes = 0\n${source}`, "latin1"),
    "wide.py": Buffer.from(`\uFEFF${source}`, "utf16le"),
  });
  const [comment, name, untold, wide] = shell("hanoi grade .").stdout.split("\n");
  assert.match(comment, /^comment.py: correct/);
  assert.match(name, /^name.py: correct/);
  assert.match(untold, /^untold.py: unclear: .* Save it as UTF-8\.$/);
  assert.match(wide, /^wide.py: unclear: .*UTF-16.* Save it as UTF-8\.$/);
});
