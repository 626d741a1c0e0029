// How ./run gets its tools, with stand-ins for every program that could change the machine.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { read } from "./support/docs.mjs";

const scratch = mkdtempSync(join(tmpdir(), "hanoi-"));
after(() => rmSync(scratch, { recursive: true }));

const pathOf = (program) => String(execFileSync("sh", ["-c", `command -v ${program}`])).trim();
const HARMLESS = ["bash", "cat", "dirname", "env", "getconf", "grep", "mkdir", "rm", "sort"];
const NOTES_ITS_CALL = 'echo "$0 $*" >>"$CALLS"';
const LOAD = "source tools/install.sh; source tools/needs.sh";

/** Runs a command as a user who may sudo. With `typed`, there is a terminal. */
function runAsUser(command, { programs, typed } = {}) {
  const bin = mkdtempSync(join(scratch, "bin-"));
  const standIns = {
    id: "echo 1000",
    sudo: NOTES_ITS_CALL,
    "apt-get": NOTES_ITS_CALL,
    ...programs,
  };
  for (const [name, text] of Object.entries(standIns)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  for (const name of HARMLESS) symlinkSync(pathOf(name), join(bin, name));
  const env = { PATH: bin, SHELL: pathOf("bash"), XDG_CACHE_HOME: bin, CALLS: join(bin, "calls") };
  writeFileSync(env.CALLS, "");
  const [program, ...words] =
    typed === undefined
      ? ["bash", "--norc", "-c", command]
      : [pathOf("script"), "-qec", command, "/dev/null"];
  const { status, stdout, stderr } = spawnSync(program, words, { env, input: typed });
  return { status, said: `${stdout}${stderr}`, calls: readFileSync(env.CALLS, "utf8") };
}

test("npm install never reaches sudo or apt, and says what to install", () => {
  assert.match(runAsUser("./run build").calls, /sudo .*apt-get .*install .*nodejs/);
  for (const id of ["echo 1000", "echo 0"]) {
    const { prepare } = JSON.parse(read("package.json")).scripts;
    const { status, said, calls } = runAsUser(prepare, { programs: { id } });
    assert.deepEqual([status, calls], [1, ""]);
    assert.match(said, /apt-get install nodejs npm/);
  }
});

test("at a terminal, ./run asks before sudo", { skip: process.platform !== "linux" }, () => {
  for (const typed of ["n\n", "\n"]) {
    const { said, calls } = runAsUser("./run build", { typed });
    assert.match(said, /"sudo apt-get install nodejs npm"\? \[y\/N\]/);
    assert.equal(calls, "");
  }
  assert.match(runAsUser("./run build", { typed: "y\n" }).calls, /sudo .*install .*nodejs/);
});

test("the tested Emscripten is preferred, and another is used with a warning", () => {
  const micromamba = `${NOTES_ITS_CALL}; mkdir -p "$4"`;
  const choose = (version, more) =>
    runAsUser(`${LOAD}; need_emscripten`, { programs: { emcc: `echo emcc ${version}`, ...more } });
  assert.deepEqual(choose("4.0.9", { micromamba }), { status: 0, said: "", calls: "" });
  assert.match(choose("6.0.2", { micromamba }).calls, /emscripten=4\.0\.9/);
  const { status, said, calls } = choose("6.0.2");
  assert.deepEqual([status, calls], [0, ""]);
  assert.match(said, /WARNING: using Emscripten 6\.0\.2/);
});
