// The `hanoi` command against plain Node scripts, as whole processes, on 23 disks.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bestTimes, report } from "./measure.mjs";

const DISKS = 23;

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
// Little else, since NODE_OPTIONS and its like would add the same time to both sides.
const env = {
  PATH: process.env.PATH,
  NODE: process.execPath,
  CLI: path("../../dist/cli.mjs"),
  PLAIN_CHECK: path("plain-check.mjs"),
  PLAIN_WRITE: path("plain-write.mjs"),
  LIST: join(folder, "moves.txt"),
};

/** Runs a shell command, which must print `expected`. */
function run(command, expected) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { env, encoding: "utf8" });
  if (status !== 0 || !stdout.includes(expected)) throw new Error(`${command}: ${stdout}${stderr}`);
}

const race = (ours, theirs, expected) =>
  bestTimes([ours, theirs].map((command) => () => run(command, expected)));
const both = (times) => times.map((seconds) => `${(1000 * seconds).toFixed(0)} ms`).join(" and ");

/** Races the checkers on the list that `write` prints, and returns its size. */
function raceChecks(format, write, least) {
  run(`${write} > "$LIST"`, "");
  const bytes = statSync(env.LIST).size;
  const times = race(
    '"$NODE" "$CLI" check --json "$LIST"',
    `"$NODE" "$PLAIN_CHECK" "$LIST" ${DISKS} ${format}`,
    String(2 ** DISKS - 1),
  );
  const title = `hanoi check on a ${format} list, speed to a plain script`;
  report(title, times[1] / times[0], { least }, `${both(times)}, ${bytes} bytes`);
  return bytes;
}

try {
  const solve = `"$NODE" "$CLI" solve --disks ${DISKS}`;
  const bytes = raceChecks("plain", solve, 5);
  const numbers = `awk -F'"' '{ print "Step " NR ": " $1 $2 $3 $4 }'`;
  raceChecks("numbered", `${solve} | ${numbers}`, 2);
  raceChecks("json", `${solve} --format json | tr -d ' \\n'`, 2);

  const solves = race(`${solve} | wc -c`, `"$NODE" "$PLAIN_WRITE" ${bytes} | wc -c`, String(bytes));
  report("hanoi solve, time to the limit", solves[0] / solves[1], { most: 1.5 }, both(solves));
} finally {
  rmSync(folder, { recursive: true });
}
