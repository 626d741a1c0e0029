// A worker in the frame, as the page sees it.
import type { Recording, RunRequest, Write } from "../tracer.js";
import type { Frame } from "./frame.js";
import { errorOf } from "./problem.js";
import type { WorkerReply } from "./protocol.js";
import { unlessAborted, within } from "./wait.js";

/** Python takes a few seconds to start, and many more on an old phone. */
const START_MS = 120_000;

export class WorkerHandle {
  /** False once it has been terminated, as it is whenever it may not be as good as new. */
  isAlive = true;
  readonly #control: MessagePort;
  readonly #port: MessagePort;

  constructor(frame: Frame, script: string) {
    const [control, worker] = [new MessageChannel(), new MessageChannel()];
    this.#control = control.port1;
    this.#port = worker.port1;
    frame.send({ script }, [control.port2, worker.port2]);
  }

  async start(setup: unknown): Promise<void> {
    const scriptError = new Promise<WorkerReply>((resolve) => {
      this.#control.onmessage = ({ data }) => resolve({ type: "failed", reason: data });
    });
    const last = await this.#await(Promise.race([scriptError, this.#ask(setup)]), START_MS);
    if (last?.type === "done") return;
    throw errorOf({ code: "start-failed", reason: last?.type === "failed" ? last.reason : "" });
  }

  async run(request: RunRequest, timeoutMs: number, signal: AbortSignal): Promise<Recording> {
    const pieces: string[] = [];
    const reply = this.#ask(request, (text) => pieces.push(text));
    const last = await this.#await(unlessAborted(reply, signal), timeoutMs);
    const text = pieces.join("");
    // With `failed`, an error has escaped the tracer: an overflow of the browser's stack, say.
    return last?.type === "done" ? { text } : { text, stopped: last ? "died" : "out-of-time" };
  }

  #terminate(): void {
    this.isAlive = false;
    this.#control.postMessage("");
    this.#port.close();
  }

  /** Gives the last reply. */
  #ask(message: unknown, write?: Write): Promise<WorkerReply> {
    return new Promise((resolve) => {
      this.#port.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
        if (data.type === "output") write?.(data.text);
        else resolve(data);
      };
      this.#port.postMessage(message);
    });
  }

  async #await(reply: Promise<WorkerReply>, ms: number): Promise<WorkerReply | undefined> {
    let last: WorkerReply | undefined;
    try {
      last = await within(ms, reply);
      return last;
    } finally {
      if (last?.type !== "done" || !last.isReusable) this.#terminate();
    }
  }
}
