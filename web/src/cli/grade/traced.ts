// Python and JavaScript: a tracer in a process of its own, which makes one run after another.
import { javaScriptHost } from "bundled:javascript-host";
import type { ChildProcess } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { PYTHON_TRACER } from "../../runner/python/index.js";
import type { Recording, RunRequest, TracedLanguage } from "../../runner/tracer.js";
import pythonHost from "./hosts/hanoi_host.py";
import { MEMORY_BYTES, type Processes, removeFolder, signalGroup } from "./processes.js";
import { unavailable } from "./recordings.js";

/** The tracers' own limits keep a recording far shorter. */
const LONGEST_RECORDING = 2 ** 27;

interface Host {
  name: string;
  file: string;
  text: string;
  command: string[];
  /** Python's host ends its fork when it is asked to end. */
  ender: NodeJS.Signals;
}

function hostOf(language: TracedLanguage, seconds: number): Host {
  if (language === "javascript") {
    const heap = `--max-old-space-size=${MEMORY_BYTES / 2 ** 21}`;
    const command = [process.execPath, ...process.execArgv, heap, "host.mjs"];
    return { name: "Node", file: "host.mjs", text: javaScriptHost, command, ender: "SIGKILL" };
  }
  const text = `import sys
if sys.version_info < (3, 9): sys.exit(1)
${PYTHON_TRACER}
exec(${JSON.stringify(pythonHost)})
serve(${Math.ceil(seconds)}, ${MEMORY_BYTES})`;
  const command = ["python3", "-B", "-X", "utf8", "host.py"];
  return { name: "python3, 3.9 or later,", file: "host.py", text, command, ender: "SIGTERM" };
}

export class TracerProcess {
  private readonly host: Host;
  private child?: ChildProcess;

  constructor(
    private readonly processes: Processes,
    language: TracedLanguage,
    private readonly seconds: number,
  ) {
    this.host = hostOf(language, seconds);
  }

  readonly trace = (request: RunRequest): Promise<Recording> => {
    const isNew = !this.child;
    const child = this.child ?? this.start();
    const recording = child.stdio[3] as Readable;
    let text = "";
    return new Promise((resolve) => {
      const finish = (result: Recording): void => {
        clearTimeout(timer);
        recording.off("data", onData);
        child.off("close", onClose);
        if (result.stopped) this.stop();
        resolve(result);
      };
      const onData = (piece: string): void => {
        text += piece;
        if (piece.endsWith("\0")) finish({ text });
        else if (text.length > LONGEST_RECORDING) finish({ text: "", stopped: "out-of-memory" });
      };
      const onClose = (_status: number | null, signal: NodeJS.Signals | null): void => {
        const isMissing = isNew && text === "" && signal === null;
        if (isMissing) text = unavailable(`${this.host.name} could not be started.`).text;
        // Node aborts when its heap is full.
        finish({
          text,
          stopped: signal === "SIGABRT" || signal === "SIGTRAP" ? "out-of-memory" : "died",
        });
      };
      // A tracer that has written nothing has not yet started the program.
      const onTimeout = (): void => finish({ text, stopped: text ? "out-of-time" : "died" });
      const timer = setTimeout(onTimeout, (this.seconds + (isNew ? 1 : 0)) * 1000);
      recording.on("data", onData);
      child.on("close", onClose);
      child.stdin?.write(`${JSON.stringify(request)}\n`);
    });
  };

  /** The next run starts another process. */
  stop(): void {
    if (this.child) signalGroup(this.child, this.host.ender);
    this.child?.stdio[3]?.destroy();
    this.child = undefined;
  }

  private start(): ChildProcess {
    const { file, text, command, ender } = this.host;
    const cwd = this.processes.makeFolder();
    writeFileSync(join(cwd, file), text);
    // The order of a set then repeats from run to run.
    const env = { ...process.env, PYTHONHASHSEED: "0" };
    const child = this.processes.start(
      command,
      { cwd, env, stdio: ["pipe", "ignore", "ignore", "pipe"] },
      ender,
    );
    (child.stdio[3] as Readable).setEncoding("utf8");
    child.on("error", () => {});
    child.on("close", () => {
      if (this.child === child) this.child = undefined;
      removeFolder(cwd);
    });
    this.child = child;
    return child;
  }
}
