// Starts processes and makes folders, and sees that none outlives the command.
import type { ChildProcess, SpawnOptions } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

/** What one run may use, where the system can limit that. */
export const MEMORY_BYTES = 2 ** 30;

export interface Finished {
  stdout: string;
  stderr: string;
  status: number | null;
  signal: NodeJS.Signals | null;
  /** The limit at which it was ended, or that it could not be started. */
  failure?: "time" | "output" | "missing";
}

export interface Job {
  folder: string;
  input?: string;
  seconds: number;
  outputBytes: number;
}

/** Node is slow to load these, and the other commands need neither. */
export async function openProcesses(): Promise<Processes> {
  const [{ spawn }, { tmpdir }] = [await import("node:child_process"), await import("node:os")];
  return new Processes(spawn, mkdtempSync(join(tmpdir(), "hanoi-")));
}

export function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(-pid, signal);
  } catch {
    // It has ended already.
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program can make a folder that cannot be removed. That must not stop the others' grading.
  }
}

export class Processes {
  /** Each with the signal that ends it. */
  private readonly running = new Map<ChildProcess, NodeJS.Signals>();

  constructor(
    private readonly spawn: typeof import("node:child_process").spawn,
    private readonly root: string,
  ) {
    for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
      process.once(signal, () => {
        this.close();
        process.kill(process.pid, signal);
      });
    }
  }

  makeFolder(): string {
    return mkdtempSync(join(this.root, "run-"));
  }

  /** In a process group of its own, which ends with it. */
  start([command, ...words]: string[], options: SpawnOptions, ender: NodeJS.Signals): ChildProcess {
    const child = this.spawn(command, words, { ...options, detached: true });
    this.running.set(child, ender);
    child.stdin?.on("error", () => {});
    child.on("exit", () => signalGroup(child, "SIGKILL"));
    child.on("close", () => this.running.delete(child));
    return child;
  }

  /** Runs a command to its end, or to a limit. */
  run(command: string[], { folder, input = "", seconds, outputBytes }: Job): Promise<Finished> {
    const child = this.start(
      command,
      { cwd: folder, env: { ...process.env, TMPDIR: folder } },
      "SIGKILL",
    );
    const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let failure: Finished["failure"];
    let bytes = 0;
    const stop = (): void => {
      signalGroup(child, "SIGKILL");
      // A process that has left the group could hold these open.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const timer = setTimeout(() => {
      if (child.exitCode === null && child.signalCode === null) failure ??= "time";
      stop();
    }, seconds * 1000);
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]?.on("data", (chunk: Buffer) => {
        chunks[stream].push(chunk);
        bytes += chunk.length;
        if (bytes <= outputBytes) return;
        failure ??= "output";
        stop();
      });
    }
    child.on("error", () => {
      failure = "missing";
    });
    child.stdin?.end(input);
    return new Promise((resolve) => {
      child.on("close", (status, signal) => {
        clearTimeout(timer);
        const [stdout, stderr] = Object.values(chunks).map((all) => Buffer.concat(all).toString());
        resolve({ stdout, stderr, status, signal, failure });
      });
    });
  }

  close(): void {
    for (const [child, signal] of this.running) signalGroup(child, signal);
    removeFolder(this.root);
  }
}
