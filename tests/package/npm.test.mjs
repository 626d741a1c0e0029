// The npm package, installed outside the checkout in both of the ways that the manual gives.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, run, snapshot, temporaryFolder } from "./support.mjs";

const scratch = temporaryFolder();

/** Each gives the arguments of `npm install`. */
const WAYS = {
  tarball() {
    run(["npm", "pack", "--ignore-scripts", "--pack-destination", scratch], { cwd: ROOT });
    const tarball = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
    // With no scripts and no network, it can be neither compiling nor fetching.
    return ["--ignore-scripts", "--offline", join(scratch, tarball)];
  },
  git() {
    const repository = join(scratch, "hanoi-tower.git");
    snapshot(repository);
    return ["--prefer-offline", `git+${pathToFileURL(repository)}`];
  },
};

for (const [way, source] of Object.entries(WAYS)) {
  describe(`the package, installed from ${way}`, () => {
    const cwd = join(scratch, `user of ${way}`);

    before(() => {
      mkdirSync(cwd);
      writeFileSync(join(cwd, "package.json"), "{}");
      run(["npm", "install", "--no-audit", "--no-fund", ...source()], { cwd });
    });

    it("runs the engine in a program that type-checks", () => {
      cpSync(join(ROOT, "tests/package/npm"), cwd, { recursive: true });
      const tsc = join(ROOT, "node_modules/.bin/tsc");
      const programs = readdirSync(cwd).filter((name) => name.endsWith(".mts"));
      run([tsc, "--strict", "--module", "nodenext", "--target", "es2022", ...programs], { cwd });
      assert.equal(run(["node", "engine.mjs"], { cwd }), '7n Move disk 3 from "A" to "C".\n');
    });
  });
}
