// `hanoi grade`
import type { FullWasm } from "../../engine/wasm.js";
import { MOST_GRADED_DISKS } from "../../runner/grade.js";
import { TIMEOUT_SECONDS } from "../../runner/tracer.js";
import { type Call, WrongCall } from "../flags.js";
import { print } from "../terminal.js";
import { submissionsAt } from "./files.js";
import { FORMATS } from "./formats.js";
import { openProcesses } from "./processes.js";
import { type Result, type Settings, Worker } from "./worker.js";

const STATUS = { correct: 0, wrong: 1, unclear: 2 };
const MOST_JOBS = 256;
const MOST_SECONDS = 3600;

function disksOf(value: string): Settings["disks"] {
  const [, least, most = least] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(value) ?? [];
  const range = { least: Number(least), most: Number(most) };
  if (range.least >= 1 && range.least <= range.most && range.most <= MOST_GRADED_DISKS)
    return range;
  throw new WrongCall(
    `--disks must be a number from 1 to ${MOST_GRADED_DISKS}, or a range such as 1-8, not "${value}".`,
  );
}

function secondsOf(value: string): number {
  const seconds = Number(value);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new WrongCall(
    `--timeout must be a number of seconds, above 0 and up to ${MOST_SECONDS}, not "${value}".`,
  );
}

function jobsOf(value: string): number {
  const jobs = Number(value);
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS) return jobs;
  throw new WrongCall(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${value}".`);
}

function settingsOf({ values }: Call): Settings {
  const { disks, from, to, optimal, timeout, command } = values;
  for (const name of ["from", "to", "command"]) {
    if (values[name]?.trim() === "") throw new WrongCall(`--${name} needs a value.`);
  }
  if (from !== undefined && from.toLowerCase() === to?.toLowerCase()) {
    throw new WrongCall("--from and --to must be different pegs.");
  }
  return {
    disks: disks === undefined ? undefined : disksOf(disks),
    from,
    to,
    optimal: optimal !== undefined,
    seconds: timeout === undefined ? TIMEOUT_SECONDS : secondsOf(timeout),
    command,
  };
}

function formatOf({ values: { json, format } }: Call): string {
  if (json !== undefined && (format ?? "json") !== "json") {
    throw new WrongCall("--json and --format cannot be used together.");
  }
  const name = json === undefined ? (format ?? "text") : "json";
  if (Object.hasOwn(FORMATS, name)) return name;
  throw new WrongCall(`--format must be one of ${Object.keys(FORMATS).join(", ")}, not "${name}".`);
}

/** Gives `onResult` each file's result in the files' order, whichever is ready first. */
async function gradeAll(
  workers: Worker[],
  files: string[],
  onResult: (result: Result) => void,
  onProgress: (done: number) => void,
): Promise<void> {
  const waiting = new Map<number, Result>();
  const queue = files.entries();
  let given = 0;
  async function work(worker: Worker): Promise<void> {
    for (const [at, file] of queue) {
      waiting.set(at, await worker.grade(file));
      for (let result = waiting.get(given); result; result = waiting.get(given)) {
        waiting.delete(given++);
        onResult(result);
      }
      onProgress(given + waiting.size);
    }
    worker.stop();
  }
  await Promise.all(workers.map(work));
}

async function run(wasm: FullWasm, call: Call): Promise<number> {
  const settings = settingsOf(call);
  const formatName = formatOf(call);
  const { availableParallelism } = await import("node:os");
  const jobs = call.values.jobs === undefined ? availableParallelism() : jobsOf(call.values.jobs);
  if (call.files.length === 0) throw new WrongCall("grade needs a file or a folder.");
  if (process.platform === "win32")
    throw new WrongCall("grade needs Linux or macOS. On Windows, use WSL.");

  const files = call.files.flatMap((path) => submissionsAt(path, settings.command !== undefined));
  const format = FORMATS[formatName](files.length);
  const showsProgress = files.length > 1 && (await import("node:tty")).isatty(2);
  const showProgress = (text: string): void => void (showsProgress && print(`\r\x1b[K${text}`, 2));
  let worst = 0;
  function onResult(result: Result): void {
    worst = Math.max(worst, STATUS[result.report.verdict]);
    showProgress("");
    print(format.add(result));
  }

  const processes = await openProcesses();
  try {
    const workers = files.slice(0, jobs).map(() => new Worker(wasm, processes, settings));
    print(format.start ?? "");
    await gradeAll(workers, files, onResult, (done) =>
      showProgress(`Graded ${done} of ${files.length}`),
    );
  } finally {
    showProgress("");
    processes.close();
  }
  print(format.end?.() ?? "");
  return worst;
}

export const grade = {
  flags: {
    valued: ["disks", "from", "to", "timeout", "jobs", "command", "format"],
    switches: ["optimal", "json"],
  },
  run,
};
