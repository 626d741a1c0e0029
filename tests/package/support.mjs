// A place outside the checkout, and commands run there as a user of the package would run them.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** An empty folder that lasts until the file's tests end. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-package-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What a command prints. If it fails, the error holds all its output. */
export function run([program, ...args], options) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    ...options,
  });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Commits the working tree, less what git ignores, to a new repository in `folder`. */
export function snapshot(folder) {
  run(["git", "init", "--quiet", "--bare", folder]);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = ["git", `--git-dir=${folder}`, "--work-tree=.", ...author];
  run([...git, "add", "--all"], { cwd: ROOT });
  run([...git, "commit", "--no-verify", "--no-gpg-sign", "--message=Snapshot"], { cwd: ROOT });
}
