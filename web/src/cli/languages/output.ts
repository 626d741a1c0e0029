// Runs a program that leaves nothing but its output and its status.
import { type Recording, type RunRequest, recordsText } from "../../runner/tracer.js";
import { recordingOf, type Stop } from "../process/host.js";
import { MEMORY_BYTES } from "../process/processes.js";
import { type Shell, writing } from "../process/shell.js";

const LONGEST_ERROR = 300;
const MOST_ERROR_BYTES = 2 ** 16;
/** Enter, pressed a few times more, gets past a pause before the program's end. */
const LATER_INPUT = "\n".repeat(8);
/** How Java, Python and Ruby say that the input was not what they expected. */
const LACKS_INPUT = /NoSuchElementException|InputMismatchException|EOFError/;

const SIGNALS: Record<number, string | undefined> = {
  4: "Illegal instruction",
  6: "Aborted",
  7: "Bus error",
  8: "Division by zero, or another arithmetic error",
  11: "Segmentation fault: it used memory that is not its own",
};

export interface Finished {
  stdout: Buffer;
  stderr: string;
  /** As a shell has it: 128 more than the signal that ended it. */
  status: number;
  stopped?: Stop;
  /** The `write` records of the files that it has left. */
  files?: unknown[][];
}

export const inputOf = (answers: string[]): string =>
  answers.map((answer) => `${answer}\n`).join("");

/** Scripts that leave a folder `run`. Starting a process costs as much as a whole run does. */
export const FRESH_FOLDER = "rm -rf run; mkdir run";
export const ANY_FOLDER = "[ -d run ] || mkdir run";

/** Runs `line` in the folder `run`. Its input is a file, so that /dev/stdin opens. */
export const running = (line: string): string =>
  `{ (cd run || exit; ulimit -d ${MEMORY_BYTES / 2 ** 10}; ${line}\n) <input 2>errors; echo $? >status; }`;

/** Two more parts of a reply: the last run's standard error, and its status. */
export const showingEnd = ({ endPart }: Shell): string =>
  `${endPart}; [ -s errors ] && head -c ${MOST_ERROR_BYTES} errors; ${endPart}; read -r status <status; echo "$status"`;

/** `prepare` is a script that leaves the folder `run`. */
export async function runForOutput(
  shell: Shell,
  line: string,
  request: RunRequest,
  seconds: number,
  prepare: string,
): Promise<Finished> {
  const input = writing("input", inputOf(request.answers) + LATER_INPUT);
  const { parts, stopped } = await shell.run(
    `${input}${prepare}\n${running(line)} | head -c ${request.limits.output + 1}; ${showingEnd(shell)}`,
    seconds,
  );
  const [stdout, stderr = "", status] = parts;
  return { stdout, stderr: String(stderr), status: Number(status), stopped };
}

/** The fields of the `end` record. */
export function endOf({ stderr, status }: Pick<Finished, "stderr" | "status">): unknown[] {
  const lines = stderr
    .split("\n")
    .filter(
      (line) =>
        line.trim() &&
        !/^(Segmentation fault|Aborted|Floating point|Bus error|Illegal inst)/.test(line),
    );
  const error = (
    lines.find((line) => /what\(\)|panic|error|exception/i.test(line)) ??
    lines[0] ??
    ""
  )
    .trim()
    .slice(0, LONGEST_ERROR);
  // The shell's statuses for a command that it cannot start.
  if (status === 126 || status === 127) return ["error", "unavailable", error];
  if (status !== 0 && LACKS_INPUT.test(stderr)) return ["waiting"];
  const signal = SIGNALS[status - 128];
  if (signal) return ["error", "other", error || `${signal}.`];
  return status !== 0 && error ? ["error", "other", error] : ["exit", status];
}

/** `reason` says why it is not traced. It is taken to have asked for its input, as that cannot be seen. */
export function recordingOfOutput(
  run: Finished,
  { answers, limits }: RunRequest,
  reason: string,
): Recording {
  const end = run.stdout.length > limits.output ? ["output"] : endOf(run);
  const records = [
    ["untraced", reason],
    ["ask", "", answers[0] ?? ""],
    ["write", run.stdout.toString()],
    ...(run.files ?? []),
  ];
  return recordingOf(
    recordsText(run.stopped ? records : [...records, ["end", ...end]]),
    run.stopped,
  );
}
