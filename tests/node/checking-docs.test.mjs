// Runs the examples in docs/checking.md, and holds its tables against the types.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { shellWith } from "./support/command.mjs";
import { examples, read, runJavaScript } from "./support/docs.mjs";

const PATH = "docs/checking.md";
const page = read(PATH);

// A `cat` shows a file that the commands after it use.
const commands = examples(PATH, "console").flatMap((block) => [
  ...block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm),
]);
const files = commands.filter(([, command]) => command.startsWith("cat "));
const shell = shellWith(
  Object.fromEntries(files.map(([, command, text]) => [command.slice(4), text])),
);

test("the commands print what the page shows", () => {
  for (const [, command, output] of commands) assert.equal(shell(command).stdout, output, command);
});

test("the recipe for a class grades a right program and an endless one", () => {
  const inClass = shellWith({
    "kim.py": "hanoi solve --disks 4",
    "lee.py": "yes 'A -> B'",
  });
  // The programs are shell scripts, so that the test needs neither Python nor GNU's timeout.
  const standIn = 'timeout() { . "./$3"; }; ';
  const { status, stdout } = inClass(standIn + examples(PATH, "sh")[0]);
  assert.match(stdout, /^kim.py.txt: Optimal.*\nlee.py.txt:2: Illegal.*\n$/);
  assert.equal(status, 1);
});

test("the JavaScript gives what its comments say", () => runJavaScript(PATH));

test("the C++ is what the native tests run", () => {
  const tests = read("tests/core/reader.cpp");
  for (const line of examples(PATH, "cpp")[0].split("\n")) assert.ok(tests.includes(line), line);
});

test("the forms in the table are read", async () => {
  const hanoi = await load();
  const table = page.slice(page.indexOf("| Kind "), page.indexOf("| Tables,"));
  const forms = [...table.matchAll(/`(.*?)`/g)].map(([, example]) => example);
  assert.ok(forms.length > 0);
  for (const example of forms) assert.equal(hanoi.check(example).verdict, "optimal", example);
});

test("every code and every field of a report is explained", () => {
  const types = read("web/src/engine/report.ts").split("export type Verdict")[1];
  const codes = [...read("core/src/checker/codes.cpp").matchAll(/"([a-z-]+)"/g)].map(
    ([, code]) => code,
  );
  const fields = [...types.matchAll(/^ {2}(\w+)\??:/gm)].map(([, field]) => field);
  assert.deepEqual(
    codes.filter((code) => !types.includes(`"${code}"`)),
    [],
  );
  assert.deepEqual(
    [...codes, ...fields].filter((name) => !page.includes(`\`${name}\``)),
    [],
  );
});
