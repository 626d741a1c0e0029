// Starts confined processes and makes their folders, and sees that none outlives the command.
import type { ChildProcess } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Failure, isSystemError, reasonOf } from "../terminal.js";
import { type Access, type Confinement, confinements, UNCONFINED } from "./confinement.js";

const MOST_MEMORY_BYTES = 2 ** 30;
/** For one run. A container ends the whole command when its memory is used up, so half is left. */
export const MEMORY_BYTES = Math.min(
  MOST_MEMORY_BYTES,
  Math.floor((process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2 ** 22) * 2 ** 21,
);
/** Two compilers at once would be too many for a small container. */
export const HAS_MEMORY_TO_SPARE = MEMORY_BYTES === MOST_MEMORY_BYTES;
/** For JavaScript and Java, whose own machinery takes memory too. */
export const HEAP_MEBIBYTES = MEMORY_BYTES / 2 ** 21;
export const DISK_BYTES = 2 ** 28;

export interface Launch extends Access {
  command: string[];
  /** Variables beside the few that every process gets. */
  env?: NodeJS.ProcessEnv;
}

const NO_CONFINEMENT =
  "Programs cannot be confined on this system, so none was run. Install bubblewrap, or python3 on Linux 5.13 or later with Landlock. " +
  "Or pass --unconfined, if the code is your own or this is a throw-away container.";

export function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A program may have taken away the right to enter a folder of its own. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

export function removeFolder(folder: string): void {
  try {
    unlock(folder);
  } catch {
    // A process that is being killed may still be changing it.
  }
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // One that is too deep to remove must not stop the others' grading.
  }
}

export class Processes {
  private readonly running = new Set<ChildProcess>();
  private confinement = UNCONFINED;
  private isClosed = false;
  /** Called on Ctrl-C, once every process has been ended. */
  onInterrupt?: () => void;

  private constructor(
    private readonly spawn: typeof import("node:child_process").spawn,
    private readonly root: string,
  ) {
    for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
      process.once(signal, () => {
        this.close();
        this.onInterrupt?.();
        process.kill(process.pid, signal);
      });
    }
  }

  /** Fails if it is to confine, and no way to do so passes its probe. */
  static async open(confines: boolean): Promise<Processes> {
    // Node is slow to load these, and the other commands need neither.
    const [{ spawn }, { tmpdir }] = [await import("node:child_process"), await import("node:os")];
    let root: string;
    try {
      root = realpathSync(mkdtempSync(join(tmpdir(), "hanoi-")));
    } catch (error) {
      if (!isSystemError(error)) throw error;
      throw new Failure(
        `No temporary folder could be made in ${tmpdir()}: ${reasonOf(error)}. Set TMPDIR to a folder that you can write in.`,
      );
    }
    const processes = new Processes(spawn, root);
    if (!confines) return processes;
    for (const find of confinements()) {
      const confinement = await find();
      if (confinement && (await processes.adopt(confinement))) return processes;
    }
    processes.close();
    throw new Failure(NO_CONFINEMENT);
  }

  get isConfined(): boolean {
    return this.confinement !== UNCONFINED;
  }

  makeFolder(): string {
    return mkdtempSync(join(this.root, "run-"));
  }

  /** In a process group of its own, which ends with it. */
  start({ command, env, ...access }: Launch): ChildProcess {
    if (this.isClosed) throw new Failure("The command has ended.");
    const [program, ...words] = this.confinement(command, access);
    const { folder } = access;
    const PATH = [...new Set([dirname(command[0]), "/usr/local/bin", "/usr/bin", "/bin"])].join(
      ":",
    );
    const variables = { PATH, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8", ...env };
    const child = this.spawn(program, words, {
      cwd: folder,
      env: variables,
      detached: true,
      stdio: ["pipe", "pipe", "ignore"],
    });
    this.running.add(child);
    child.stdin?.on("error", () => {});
    child.on("error", () => {});
    child.on("exit", () => killGroup(child));
    child.on("close", () => this.running.delete(child));
    return child;
  }

  close(): void {
    this.isClosed = true;
    for (const child of this.running) killGroup(child);
    removeFolder(this.root);
  }

  /** Takes a way to confine if a process can then write in its folder, and reach nothing beside it. */
  private async adopt(confinement: Confinement): Promise<boolean> {
    const [folder, outside] = [this.makeFolder(), this.makeFolder()];
    writeFileSync(join(outside, "secret"), "secret\n");
    this.confinement = confinement;
    const script = 'echo >inside; (echo >"$1/written"); read -r _ <"$1/secret" || exit 0; exit 1';
    const probe = this.start({
      command: ["/bin/sh", "-c", script, "sh", outside],
      folder,
      readable: [],
    });
    const status = await new Promise((resolve) => probe.on("close", resolve));
    return (
      status === 0 && existsSync(join(folder, "inside")) && !existsSync(join(outside, "written"))
    );
  }
}
