// The verdicts of `hanoi grade`, on the sample programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { reportsOf, shellWith } from "./support/command.mjs";
import { outcomeOf, PROGRAMS, readProgram } from "./support/programs.mjs";

function assertGraded(programs, environment = "") {
  const shell = shellWith(Object.fromEntries(programs.map(({ name, source }) => [name, source])));
  const got = {};
  for (const flags of new Set(programs.map((program) => program.flags.join(" ")))) {
    const group = programs.filter((program) => program.flags.join(" ") === flags);
    const names = group.map(({ name }) => name).join(" ");
    const reports = reportsOf(shell(`${environment} "$CLI" grade ${names} --json ${flags}`));
    for (const [at, { name, expected }] of group.entries()) {
      got[name] = outcomeOf(reports[at], expected);
    }
  }
  const misjudged = programs.filter(
    ({ name, expected }) => !isDeepStrictEqual(got[name], expected),
  );
  assert.deepEqual(
    misjudged.map(({ name, expected }) => ({ name, expected, got: got[name] })),
    [],
  );
}

test("every sample program gets its verdict, its line and its smallest tower", () => {
  assertGraded(PROGRAMS);
});

const oldestPython = process.env.HANOI_OLDEST_PYTHON;
const skip = !oldestPython && !process.env.CI && "HANOI_OLDEST_PYTHON is not set";

test("Python 3.9 gives the same", { skip }, () => {
  const environment = `PATH="${oldestPython}:$PATH"`;
  assert.match(shellWith()(`${environment} python3 --version`).stdout, /^Python 3\.9\./);
  const programs = PROGRAMS.filter(({ name }) => name.endsWith(".py"));
  assertGraded(programs, environment);
});

test("a byte-order mark, line endings and tabs change nothing", () => {
  const variants = [
    (source) => `\uFEFF${source}`,
    (source) => source.replaceAll("\n", "\r\n"),
    (source) => source.replaceAll("\n", "\r"),
    (source) => source.replaceAll("    ", "\t").trimEnd(),
  ];
  const programs = ["counter.py", "game.js", "scanf.c"].flatMap((file) => {
    const program = PROGRAMS.find(({ name, expected }) => name.endsWith(file) && expected.line);
    return variants.map((vary, at) => ({
      ...program,
      name: `${at}-${file}`,
      source: vary(program.source),
    }));
  });
  assertGraded(programs);
});

test("another encoding is named, unless only a comment shows it", () => {
  const source = readProgram("counter.py");
  const shell = shellWith({
    "comment.py": Buffer.from(`# Tours de Hanoï\n${source}`, "latin1"),
    "name.py": Buffer.from(`# coding: latin-1\nétapes = 0\n${source}`, "latin1"),
    "wide.py": Buffer.from(`\uFEFF${source}`, "utf16le"),
  });
  const [comment, name, wide] = shell("hanoi grade .").stdout.split("\n");
  assert.match(comment, /^comment.py: correct/);
  assert.match(name, /^name.py: unclear: .* Save it as UTF-8\.$/);
  assert.match(wide, /^wide.py: unclear: .*UTF-16.* Save it as UTF-8\.$/);
});
