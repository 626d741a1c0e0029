// Runs the built `hanoi` command.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../../dist/cli.mjs", import.meta.url));

/** Returns `shell(script, input)`, which runs where `files` are, and has `hanoi` as a command. */
export function shellWith(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-"));
  after(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const env = { PATH: dirname(process.execPath) + delimiter + process.env.PATH, CLI };
  return (script, input = "") => {
    const options = { cwd, env, input, encoding: "utf8", maxBuffer: 2 ** 26 };
    const { status, stdout, stderr } = spawnSync(
      "sh",
      ["-c", `hanoi() { "$CLI" "$@"; }; ${script}`],
      options,
    );
    return { status, stdout, stderr };
  };
}

/** What a run with `--json` printed. */
export const reportsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
