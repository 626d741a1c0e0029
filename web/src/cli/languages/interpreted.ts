// Python and JavaScript: a tracer in a process of its own, which makes one run after another.
import { javaScriptHost } from "bundled:javascript-host";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PYTHON_MODULES } from "../../runner/python/index.js";
import { tracerOf } from "../../runner/tracer.js";
import { Host, recordingOf } from "../process/host.js";
import { DISK_BYTES, HEAP_MEBIBYTES, MEMORY_BYTES, type Processes } from "../process/processes.js";
import { askTool, findPython, type Python, toolAt } from "../process/toolchain.js";
import { builtRuntime } from "./cache.js";
import hanoi_host from "./hosts/hanoi_host.py";
import { COMPILE_SECONDS, type OpenLanguage, type OpenTracer, unavailable } from "./language.js";

function tracerIn(host: Host, seconds: number): OpenTracer {
  const tracer = tracerOf(async (order) => {
    const { bytes, stopped } = await host.ask(
      `${JSON.stringify(order)}\n`,
      "parse" in order ? COMPILE_SECONDS : seconds,
    );
    return recordingOf(bytes.toString(), stopped);
  });
  return { ...tracer, close: () => host.stop() };
}

let pythonRuntime: Promise<string | undefined> | undefined;

/** The tracer as modules, compiled once: that takes longer than grading a small program. */
function buildPythonRuntime(processes: Processes, python: Python): Promise<string | undefined> {
  const modules = Object.entries({ ...PYTHON_MODULES, hanoi_host });
  const files = Object.fromEntries(modules.map(([name, text]) => [`${name}.py`, text]));
  return builtRuntime(processes, python.version, files, async (folder) => {
    return (await askTool(python.program, ["-I", "-m", "compileall", folder])) !== undefined;
  });
}

export const openPython: OpenLanguage = async ({ processes, folder, seconds }) => {
  const python = await findPython();
  if (!python) return unavailable("python3, 3.9 or later, was not found.");
  pythonRuntime ??= buildPythonRuntime(processes, python);
  const runtime = await pythonRuntime;
  if (!runtime) return unavailable(`${python.program} could not compile the tracer.`);
  const serve = `serve(${Math.ceil(seconds) + COMPILE_SECONDS}, ${MEMORY_BYTES}, ${DISK_BYTES})`;
  const host = new Host(processes, {
    // With -S and a ready path, no installed package runs its own code at every start.
    command: [python.program, "-BS", "-X", "utf8", "-c", `from hanoi_host import serve; ${serve}`],
    folder,
    readable: [...python.readable, runtime],
    // With a seed, the order of a set repeats from run to run.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: [runtime, ...python.path].join(":") },
  });
  return {
    ...tracerIn(host, seconds),
    async decode(source) {
      if (!/^(.*\n)?\s*#.*coding[:=]/.test(source.toString("latin1"))) return undefined;
      const { bytes } = await host.ask(
        `${JSON.stringify({ decode: source.toString("hex") })}\n`,
        COMPILE_SECONDS,
      );
      return bytes.toString() || undefined;
    },
  };
};

export const openJavaScript: OpenLanguage = async ({ processes, folder, seconds }) => {
  writeFileSync(join(folder, "host.mjs"), javaScriptHost);
  const { program, readable } = toolAt(process.execPath);
  const memoryFlags = process.execArgv.filter((flag) => flag.startsWith("--disable-wasm"));
  const command = [program, ...memoryFlags, `--max-old-space-size=${HEAP_MEBIBYTES}`, "host.mjs"];
  return tracerIn(new Host(processes, { command, folder, readable }), seconds);
};
