// What the command needs of a language.
import type { Tracer } from "../../runner/tracer.js";
import type { Processes } from "../process/processes.js";

/** Where one submission is run. */
export interface Workplace {
  processes: Processes;
  /** Its own temporary folder. */
  folder: string;
  /** How long one run may take. */
  seconds: number;
}

export interface OpenTracer extends Tracer {
  /** For a language whose files say their own encoding. */
  decode?(bytes: Buffer): Promise<string | undefined>;
  /** Ends its processes. */
  close(): Promise<unknown>;
}

/** With `untraced`, the reason why, only the program's output is recorded. */
export type OpenLanguage = (workplace: Workplace, untraced?: string) => Promise<OpenTracer>;

/** Abandons a grading, which is then to begin again untraced. Its message is the reason. */
export class TracingFailed extends Error {}

/** Abandons a grading that began before the compiler had refused the program. */
export class CompilingFailed extends Error {
  constructor(readonly end: unknown[]) {
    super();
  }
}

/** Compiling and parsing are not the program's own time. */
export const COMPILE_SECONDS = 60;

/** For a program that cannot be run. `end` holds the fields of the record that says why. */
export const refusing = (end: unknown[]): OpenTracer => ({
  parse: async () => ({ end }),
  run: async () => ({ text: "" }),
  close: async () => {},
});

/** For a language whose compiler or interpreter is not there. */
export const unavailable = (reason: string): OpenTracer =>
  refusing(["error", "unavailable", reason]);
