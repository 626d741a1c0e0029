// Runs the examples in the checker's docs, and holds the reference against real reports.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { shellWith } from "./support/command.mjs";
import { LISTS, readList } from "./support/corpus.mjs";
import { examples, read, runJavaScript } from "./support/docs.mjs";

const GUIDE = "docs/checking.md";
const REFERENCE = "docs/checking-reference.md";
const reference = read(REFERENCE);
const hanoi = await load();

// A `cat` shows a file that the commands after it use.
const commands = [GUIDE, REFERENCE]
  .flatMap((path) => examples(path, "console"))
  .flatMap((block) => [...block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)]);
const files = commands.filter(([, command]) => command.startsWith("cat "));
const shell = shellWith(
  Object.fromEntries(files.map(([, command, text]) => [command.slice(4), text])),
);

test("the commands print what the page shows", () => {
  for (const [, command, output] of commands) assert.equal(shell(command).stdout, output, command);
});

test("the JavaScript gives what its comments say", () => runJavaScript(GUIDE));

test("the formats in the table are read", () => {
  const table = reference.slice(reference.indexOf("| Kind "), reference.indexOf("| Tables,"));
  const formats = [...table.matchAll(/`(.*?)`/g)].map(([, example]) => example);
  assert.ok(formats.length > 0);
  for (const example of formats) assert.equal(hanoi.check(example).verdict, "optimal", example);
});

test("every field of a report is explained", () => {
  const reports = LISTS.map(({ file, options }) => hanoi.check(readList(file), options));
  const fieldsOf = (report) => Object.keys({ ...report, ...report.problem });
  const fields = [...new Set(reports.flatMap(fieldsOf))];
  assert.deepEqual(
    fields.filter((name) => !reference.includes(`\`${name}\``)),
    [],
  );
});
