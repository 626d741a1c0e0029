// Runs requests in workers that are each as good as new, and replaces whatever dies.
import type { Recording, RunRequest, TracedLanguage } from "../tracer.js";
import { download, type WorkerSource } from "./downloads.js";
import { Frame } from "./frame.js";
import { unlessAborted } from "./wait.js";
import { WorkerHandle } from "./worker-handle.js";

/** `done` and `total` are bytes. */
export type Progress =
  { stage: "download"; done: number; total: number } | { stage: "prepare" | "start" | "run" };

export interface Job {
  language: TracedLanguage;
  /** How long one run may take, once its worker has started. */
  timeoutMs: number;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export class Sandbox {
  #frame?: Frame;
  readonly #sources = new Map<TracedLanguage, WorkerSource>();
  readonly #workers = new Map<TracedLanguage, WorkerHandle>();
  #lastRun: Promise<unknown> = Promise.resolve();

  /** Requests take turns. It rejects when the job is aborted, or with a `RunnerProblem`. */
  trace(job: Job, request: RunRequest): Promise<Recording> {
    const recording = this.#lastRun.then(() => this.#run(job, request));
    this.#lastRun = recording.catch(() => {});
    return unlessAborted(recording, job.signal);
  }

  async #run(job: Job, request: RunRequest): Promise<Recording> {
    job.signal.throwIfAborted();
    const frame = await this.#openFrame();
    const worker = await this.#startWorker(frame, job);
    job.signal.throwIfAborted();
    job.onProgress({ stage: "run" });
    const recording = await worker.run(request, job.timeoutMs, job.signal);
    // A program that uses up all memory takes the frame's process with it, without a word.
    if (recording.stopped !== "out-of-time" || (await frame.answers())) return recording;
    this.#closeFrame();
    return { ...recording, stopped: "died" };
  }

  async #openFrame(): Promise<Frame> {
    if (this.#frame && !(await this.#frame.answers())) this.#closeFrame();
    this.#frame ??= await Frame.open();
    return this.#frame;
  }

  #closeFrame(): void {
    this.#frame?.close();
    this.#frame = undefined;
    this.#workers.clear();
  }

  /** A start that has begun is finished even if the job is aborted, as the next job will need it. */
  async #startWorker(frame: Frame, job: Job): Promise<WorkerHandle> {
    const { language, signal, onProgress } = job;
    const kept = this.#workers.get(language);
    if (kept?.isAlive) return kept;
    const onBytes = (done: number, total: number): void => {
      signal.throwIfAborted();
      onProgress({ stage: "download", done, total });
    };
    const source = this.#sources.get(language) ?? (await download(language, onBytes));
    this.#sources.set(language, source);
    signal.throwIfAborted();
    onProgress({ stage: "start" });
    const worker = new WorkerHandle(frame, source.script);
    await worker.start(source.parts);
    this.#workers.set(language, worker);
    return worker;
  }
}
