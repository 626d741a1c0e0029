import type { Processes } from "../../process/processes.js";
import { askTool, findProgram, type Tool, toolAt } from "../../process/toolchain.js";
import { builtRuntime } from "../cache.js";
import runtime from "./hanoitrace.c";
import header from "./hanoitrace.h";
import cppHeader from "./hanoitrace.hpp";
import standIns from "./stand_ins.c";
import values from "./values.h";

const CONSOLE_HEADER = `#ifdef __cplusplus
extern "C" {
#endif
int getch(void); int _getch(void); void clrscr(void); void Sleep(unsigned);
#ifdef __cplusplus
}
#endif
`;

const RUNTIME = {
  "hanoitrace.c": runtime,
  "values.h": values,
  "stand_ins.c": standIns,
  "include/hanoitrace.h": header,
  "include/hanoitrace.hpp": cppHeader,
  ...Object.fromEntries(
    ["conio.h", "windows.h", "Windows.h"].map((name) => [`include/${name}`, CONSOLE_HEADER]),
  ),
  // Visual Studio makes these for every project.
  ...Object.fromEntries(
    ["stdafx.h", "pch.h"].map((name) => [`include/${name}`, "#include <stdio.h>\n"]),
  ),
};

interface Toolchain extends Tool {
  /** "cc 12.2.0" */
  name: string;
  flags: string[];
  /** The folder of the compiled runtime. */
  runtime: string;
}

async function findToolchain(name: string, processes: Processes): Promise<Toolchain | undefined> {
  const program = findProgram(name);
  const about = program && (await askTool(program, ["--version"]));
  if (!program || !about) return undefined;
  const runtime = await builtRuntime(processes, program + about, RUNTIME, async (folder) => {
    const compile = (file: string) =>
      askTool(program, [
        "-x",
        "c",
        "-c",
        "-O2",
        "-w",
        "-fPIC",
        `-I${folder}/include`,
        `${folder}/${file}.c`,
        "-o",
        `${folder}/${file}.o`,
      ]);
    return !(await Promise.all(["hanoitrace", "stand_ins"].map(compile))).includes(undefined);
  });
  const version = /\d+\.\d+\.\d+(?=\s*$|\s|-)/m.exec(about.replace(/\(.*?\)/g, ""))?.[0] ?? "";
  // A function that forgets its `return` ran for its author, and would be stopped by a trap.
  const flags = /clang/.test(about)
    ? ["-ferror-limit=0", "-fno-strict-return"]
    : Number.parseInt(version, 10) >= 13
      ? ["-fno-unreachable-traps"]
      : [];
  return runtime
    ? {
        ...toolAt(program),
        name: `${name} ${version}`.trim(),
        flags: ["-w", "-pipe", ...flags],
        runtime,
      }
    : undefined;
}

const found: Record<string, Promise<Toolchain | undefined> | undefined> = {};

/** `name` is "cc" or "c++". */
export function toolchainOf(name: string, processes: Processes): Promise<Toolchain | undefined> {
  found[name] ??= findToolchain(name, processes);
  return found[name];
}
