// What runs a program once. The command does it with processes, and the page with a worker.
// docs/architecture.md has the format of a recording; core/src/grader/recording/ reads it.

export type TracedLanguage = "python" | "javascript";

/** How long a host lets one run take, unless it is told otherwise. */
export const TIMEOUT_SECONDS = 10;

/** A tracer ends the run when one of these is passed. Time and memory are the host's to limit. */
export interface Limits {
  /** Lines run, calls made, and their like. */
  events: number;
  /** Calls open at once. */
  depth: number;
  /** Characters printed. */
  output: number;
}

/** Plain JSON. A host passes it to the language's tracer as it is. */
export interface RunRequest {
  language: string;
  source: string;
  /** The lines of standard input, which also answer prompts. Later prompts get `laterAnswer`. */
  answers: string[];
  laterAnswer: string;
  /** The words on the command line, after the program's name. */
  arguments: string[];
  /** Values for some of the outline's `site`s, by their number, in place of what is written. */
  edits: [site: number, value: number | number[]][];
  /** An expression to evaluate once the program has run, or "". */
  call: string;
  limits: Limits;
}

export interface Recording {
  /** All that the tracer wrote, joined. It may stop anywhere. */
  text: string;
  /** Why the host ended the run. It counts only if the tracer had not recorded an end of its own. */
  stopped?: "out-of-time" | "out-of-memory" | "died";
}

/** Runs a program in fresh state. It rejects only to abandon the grading, as Stop does. */
export type Tracer = (request: RunRequest) => Promise<Recording>;

/** Takes the next piece of a recording. */
export type Write = (text: string) => void;
