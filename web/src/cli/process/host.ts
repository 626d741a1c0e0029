// A process that serves one submission: it takes an order on its input, and ends each reply with a mark.
import type { ChildProcess } from "node:child_process";
import { type Recording, recordsText } from "../../runner/tracer.js";
import { DISK_BYTES, killGroup, type Launch, type Processes } from "./processes.js";
import { bytesIn, usageOf } from "./usage.js";

/** The tracers' own limits keep a reply far shorter. */
export const LONGEST_REPLY = 2 ** 27;
const MOST_PROCESSES = 128;
const TICK_MS = 100;

/** Why a host was ended before it had replied. */
export type Stop = NonNullable<Recording["stopped"]> | "disk" | "processes";

export interface Reply {
  bytes: Buffer;
  stopped?: Stop;
}

/** The end of a recording, for a limit that no tracer knows. */
const LIMIT_ERRORS: Partial<Record<Stop, string>> = {
  disk: `It wrote more than ${DISK_BYTES / 2 ** 20} MiB to disk.`,
  processes: `It started more than ${MOST_PROCESSES} processes.`,
};

export function recordingOf(text: string, stopped?: Stop): Recording {
  if (stopped !== "disk" && stopped !== "processes") return { text, stopped };
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  return { text: whole + recordsText([["end", "error", "other", LIMIT_ERRORS[stopped]]]) };
}

export class Host {
  private child?: ChildProcess;
  private timer?: NodeJS.Timeout;
  /** Takes the time used since the last tick, while an order is under way. */
  private onTick?: (seconds: number, stop?: Stop) => void;

  constructor(
    private readonly processes: Processes,
    private readonly launch: Launch,
    private readonly mark = "\0",
  ) {}

  /** `seconds` are of a processor's time, and of time spent asleep. After a stop, the host starts anew. */
  ask(order: string | Buffer, seconds: number): Promise<Reply> {
    const child = this.child ?? this.start();
    const pieces: Buffer[] = [];
    let [length, used] = [0, 0];
    let tail = "";
    return new Promise((resolve) => {
      const finish = (stopped?: Stop): void => {
        this.onTick = undefined;
        child.stdout?.off("data", onData);
        child.off("close", onClose);
        if (stopped) this.stop();
        resolve({
          bytes: Buffer.concat(pieces).subarray(0, stopped ? length : length - this.mark.length),
          stopped,
        });
      };
      const onData = (piece: Buffer): void => {
        pieces.push(piece);
        length += piece.length;
        tail = (tail + piece.subarray(-this.mark.length).toString("latin1")).slice(
          -this.mark.length,
        );
        if (tail === this.mark) finish();
        else if (length > LONGEST_REPLY) finish("out-of-memory");
      };
      // Node aborts when its heap is full. Under bubblewrap, that arrives as a status.
      const onClose = (status: number | null, signal: string | null): void =>
        finish(
          /^(SIGABRT|SIGTRAP|133|134)$/.test(String(signal ?? status)) ? "out-of-memory" : "died",
        );
      this.onTick = (more, stop) => {
        used += more;
        if (stop || used > seconds) finish(stop ?? "out-of-time");
      };
      child.stdout?.on("data", onData);
      child.on("close", onClose);
      child.stdin?.write(order);
    });
  }

  /** Resolves when the process has gone. */
  stop(): Promise<unknown> {
    const { child } = this;
    this.child = undefined;
    clearInterval(this.timer);
    if (!child) return Promise.resolve();
    const closed = new Promise((resolve) => child.on("close", resolve));
    killGroup(child);
    // A process that has left the group could hold this open.
    child.stdout?.destroy();
    return closed;
  }

  /** The first order would start it too. */
  start(): ChildProcess {
    const child = this.processes.start(this.launch);
    let cpuSeconds = 0;
    let orderAtLastTick = this.onTick;
    // Ticks do not come while the command is suspended, so that time is not counted.
    this.timer = setInterval(() => {
      const usage = usageOf(child.pid ?? 0);
      const worked = Math.max((usage?.cpuSeconds ?? 0) - cpuSeconds, 0);
      cpuSeconds += worked;
      const isAsleep = !usage || (usage.isIdle && worked === 0);
      const isFull = bytesIn(this.launch.folder, DISK_BYTES) > DISK_BYTES;
      const stop = isFull
        ? "disk"
        : (usage?.processes ?? 0) > MOST_PROCESSES
          ? "processes"
          : undefined;
      // The time before an order's first tick may be the order's before it.
      const seconds = this.onTick !== orderAtLastTick ? 0 : isAsleep ? TICK_MS / 1000 : worked;
      orderAtLastTick = this.onTick;
      if (this.onTick) this.onTick(seconds, stop);
      else if (stop) void this.stop();
    }, TICK_MS);
    child.on("close", () => {
      if (this.child !== child) return;
      this.child = undefined;
      clearInterval(this.timer);
    });
    this.child = child;
    return child;
  }
}
