// `hanoi grade` on a class's Python files, against one plain run of each.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readProgram } from "../node/support/programs.mjs";
import { bestTimes, report } from "./measure.mjs";

const FILES = 100;
// A program for each way to make moves and to take the height. None waits for input.
const SAMPLES = ["counter.py", "three-calls.py", "accumulator.py", "nested.py", "peg-class.py"];
const CLI = fileURLToPath(new URL("../../dist/cli.mjs", import.meta.url));
const SHOW_MEMORY =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

const root = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
// A version manager's `python3` is a script that takes longer than a plain run, and would flatter us.
const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
});
const env = { PATH: `${dirname(python.trim())}:${process.env.PATH}` };

function classOf(size) {
  const folder = join(root, String(size));
  mkdirSync(folder);
  for (let at = 0; at < size; at++) {
    writeFileSync(join(folder, `${at}.py`), readProgram(SAMPLES[at % SAMPLES.length]));
  }
  return folder;
}

function run(command, words, cwd) {
  const { status, stdout, stderr } = spawnSync(command, words, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command}: ${stdout}${stderr}`);
  return stderr;
}

/** Gives the command's own peak memory, in MiB. It exits with 0 only if every file is correct. */
const grade = (folder) =>
  Number(run(process.execPath, ["--import", SHOW_MEMORY, CLI, "grade", "."], folder)) / 1024;

try {
  const [few, many] = [classOf(FILES), classOf(10 * FILES)];
  const memory = [];
  const [graded, tenfold, plain] = bestTimes(
    [
      () => (memory[0] = grade(few)),
      () => (memory[1] = grade(many)),
      () => run("sh", ["-ec", 'for file in *.py; do python3 "$file"; done'], few),
    ],
    3,
  );
  const seconds = (...times) => times.map((time) => `${time.toFixed(1)} s`).join(" and ");
  report("hanoi grade, time to plain runs", graded / plain, { most: 5 }, seconds(graded, plain));
  report("ten times the files, time", tenfold / graded, { most: 11 }, seconds(tenfold, graded));
  const sizes = memory.map((size) => `${size.toFixed(0)} MiB`).reverse();
  report("ten times the files, memory", memory[1] / memory[0], { most: 1.3 }, sizes.join(" and "));
} finally {
  rmSync(root, { recursive: true });
}
