// Grades a program in the page, by the command's own loop. This is code/runner.js.
import { type FullWasm, loadWasm } from "../../engine/wasm.js";
import { type Graded, gradeProgram } from "../grade.js";
import { TIMEOUT_SECONDS, type TracedLanguage, type Tracer } from "../tracer.js";
import { type Progress, Sandbox } from "./sandbox.js";

export type { Progress };

export interface Task {
  language: TracedLanguage;
  /** Pegs, by the program's names for them. */
  from?: string;
  to?: string;
}

/** One for all the figures of a page, which so share one Python. */
const sandbox = new Sandbox();

/** It rejects when `signal` aborts, or with a `RunnerProblem`. */
export async function grade(
  source: string,
  task: Task,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Graded> {
  const job = { language: task.language, timeoutMs: 1000 * TIMEOUT_SECONDS, signal, onProgress };
  const tracer: Tracer = (request) => sandbox.trace(job, request);
  return gradeProgram((await loadWasm()) as FullWasm, source, { ...task, playbacks: true }, tracer);
}
