// Runs the examples in docs/checking.md, and holds its tables against the types.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { shellWith } from "./support/command.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const page = read("docs/checking.md");

function blocks(language) {
  const found = [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))];
  assert.ok(found.length > 0, `no ${language} example`);
  return found.map(([, text]) => text);
}

// A `cat` shows a file that the commands after it use.
const commands = blocks("console").flatMap((block) => [
  ...block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm),
]);
const files = commands.filter(([, command]) => command.startsWith("cat "));
const shell = shellWith(
  Object.fromEntries(files.map(([, command, text]) => [command.slice(4), text])),
);

test("the commands print what the page shows", () => {
  for (const [, command, output] of commands) assert.equal(shell(command).stdout, output, command);
});

test("the JavaScript gives what its comments say", async () => {
  const AsyncFunction = (async () => {}).constructor;
  const code = blocks("js")[0]
    .replace(/^import .*/, "")
    .replace(/^(.*); \/\/ (.*)$/gm, "same($1, $2);");
  assert.match(code, /same\(/);
  await AsyncFunction("load", "same", code)(load, assert.deepEqual);
});

test("the C++ is what the native tests run", () => {
  const tests = read("tests/core/reader.cpp");
  for (const line of blocks("cpp")[0].split("\n")) assert.ok(tests.includes(line), line);
});

test("the forms in the table are read", async () => {
  const hanoi = await load();
  const table = page.slice(page.indexOf("| Kind "), page.indexOf("| Tables,"));
  const examples = [...table.matchAll(/`(.*?)`/g)].map(([, example]) => example);
  assert.ok(examples.length > 0);
  for (const example of examples) assert.equal(hanoi.check(example).verdict, "optimal", example);
});

test("every code and every field of a report is explained", () => {
  const types = read("web/src/engine/report.ts").split("export type Verdict")[1];
  const codes = [...read("core/src/check/names.cpp").matchAll(/"([a-z-]+)"/g)].map(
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
