import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { run, snapshot, temporaryFolder } from "./support.mjs";

test("a clone with core.autocrlf, as git on Windows makes, can start ./run", () => {
  const cwd = temporaryFolder();
  snapshot(join(cwd, "origin.git"));
  run(["git", "clone", "--config", "core.autocrlf=true", "origin.git", "clone"], { cwd });
  assert.match(run([join(cwd, "clone/run"), "help"]), /\.\/run build/);
});
