// The `hanoi` command against plain Node scripts, as whole processes, on 23 disks.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const DISKS = 23;
const ROUNDS = 7;
const LEAST_CHECK_GAIN = 5;
const MOST_SOLVE_COST = 1.5;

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

/** Runs a shell command, which must print `expected`, and returns its milliseconds. */
function time(command, expected) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { env, encoding: "utf8" });
  const elapsed = performance.now() - start;
  if (status !== 0 || !stdout.includes(expected)) throw new Error(`${command}: ${stdout}${stderr}`);
  return elapsed;
}

/** The best time of each. They take turns, so that a busy machine slows both. */
function race(ours, theirs, expected) {
  const rounds = Array.from({ length: ROUNDS }, () => [
    time(ours, expected),
    time(theirs, expected),
  ]);
  return [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
}

function report(what, [ours, theirs], ratio, isMet) {
  const times = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms`;
  console.log(`${isMet ? "ok  " : "MISS"} ${what}: ${times}, ${ratio}`);
  if (!isMet) process.exitCode = 1;
}

try {
  const solve = `"$NODE" "$CLI" solve --disks ${DISKS}`;
  time(`${solve} > "$LIST"`, "");
  const bytes = statSync(env.LIST).size;

  const checks = race(
    '"$NODE" "$CLI" check --json "$LIST"',
    `"$NODE" "$PLAIN_CHECK" "$LIST" ${DISKS}`,
    String(2 ** DISKS - 1),
  );
  const gain = checks[1] / checks[0];
  report(
    `hanoi check, ${bytes} bytes`,
    checks,
    `${gain.toFixed(1)} times as fast (at least ${LEAST_CHECK_GAIN})`,
    gain >= LEAST_CHECK_GAIN,
  );

  const solves = race(`${solve} | wc -c`, `"$NODE" "$PLAIN_WRITE" ${bytes} | wc -c`, String(bytes));
  const cost = solves[0] / solves[1];
  report(
    "hanoi solve, into a pipe",
    solves,
    `${cost.toFixed(2)} times as long (at most ${MOST_SOLVE_COST})`,
    cost <= MOST_SOLVE_COST,
  );
} finally {
  rmSync(folder, { recursive: true });
}
