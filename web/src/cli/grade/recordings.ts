// Recordings of programs that are not traced. They hold only the output and the end.
import type { Recording } from "../../runner/tracer.js";
import type { Finished } from "./processes.js";

const LONGEST_ERROR = 300;
/** How Java, Python and Ruby say that the input was not what they expected. */
const LACKS_INPUT = /NoSuchElementException|InputMismatchException|EOFError/;

const recordingOf = (...records: unknown[][]): Recording => ({
  text: records.map((record) => `${JSON.stringify(record)}\n`).join(""),
});

export const unavailable = (reason: string): Recording =>
  recordingOf(["end", "error", "unavailable", reason]);

export const syntaxError = (text: string, line = 0, column = 0): Recording =>
  recordingOf(["end", "syntax", text.slice(0, LONGEST_ERROR), line, column]);

function endOf({ stderr, status, signal, failure }: Finished): unknown[] {
  const lines = stderr.split("\n").filter((line) => line.trim());
  const error = (lines.find((line) => /error|exception/i.test(line)) ?? lines[0] ?? "").slice(
    0,
    LONGEST_ERROR,
  );
  if (failure === "time") return ["out-of-time"];
  if (failure === "output") return ["output"];
  // The shell's statuses for a command that it cannot start.
  if (failure || status === 126 || status === 127) return ["error", "unavailable", error];
  if (status !== 0 && LACKS_INPUT.test(stderr)) return ["waiting"];
  if (signal) return ["error", "other", error || `It was ended by ${signal}.`];
  return status !== 0 && error ? ["error", "other", error] : ["exit", status];
}

/** The program is taken to have asked for its input, as that cannot be seen. */
export const recordingOfRun = (run: Finished, answer: string): Recording =>
  recordingOf(["ask", "", answer], ["write", run.stdout], ["end", ...endOf(run)]);
