// Grades one file after another. `--jobs` of these work side by side.
import { readFileSync, statSync } from "node:fs";
import type { ProgramReport } from "../../engine/grade.js";
import type { FullWasm } from "../../engine/wasm.js";
import { type GradeOptions, gradeProgram, LONGEST_SOURCE } from "../../runner/grade.js";
import type { Tracer } from "../../runner/tracer.js";
import { isSystemError, reasonOf } from "../terminal.js";
import { languageOf } from "./files.js";
import { type Processes, removeFolder } from "./processes.js";
import { TracerProcess } from "./traced.js";
import { commandTracer, compiledTracer } from "./untraced.js";

/** For `--command`, whose file may be a compiled program. */
const LARGEST_FILE = 2 ** 27;

export interface Settings extends Omit<GradeOptions, "language"> {
  seconds: number;
  command?: string;
}

export interface Result {
  file: string;
  report: ProgramReport;
  /** The text of the line that is blamed. */
  guiltyLine?: string;
}

class Unreadable extends Error {}

function readSubmission(file: string, mostBytes: number): Buffer {
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Unreadable("There is no program in this folder.");
  if (!stats.isFile()) throw new Unreadable("It is not an ordinary file.");
  if (stats.size > mostBytes) throw new Unreadable(`It is larger than ${mostBytes} bytes.`);
  return readFileSync(file);
}

function readSource(file: string): string {
  const source = new TextDecoder().decode(readSubmission(file, LONGEST_SOURCE));
  if (source.includes("\0"))
    throw new Unreadable("It is UTF-16, or no text at all. Save it as UTF-8.");
  return source;
}

export class Worker {
  private readonly python: TracerProcess;
  private readonly javascript: TracerProcess;

  constructor(
    private readonly wasm: FullWasm,
    private readonly processes: Processes,
    private readonly settings: Settings,
  ) {
    this.python = new TracerProcess(processes, "python", settings.seconds);
    this.javascript = new TracerProcess(processes, "javascript", settings.seconds);
  }

  async grade(file: string): Promise<Result> {
    const { command } = this.settings;
    try {
      return await (command === undefined
        ? this.gradeSource(file)
        : this.gradeByCommand(file, command));
    } catch (error) {
      if (!(error instanceof Unreadable || isSystemError(error))) throw error;
      const reason = isSystemError(error) ? `The system says: ${reasonOf(error)}.` : error.message;
      const blame = { code: "cannot-run", facts: { error: reason } } as const;
      const language = (command === undefined && languageOf(file)) || "other";
      return {
        file,
        report: { language, verdict: "unclear", varied: "no", recursive: false, towers: [], blame },
      };
    }
  }

  stop(): void {
    this.python.stop();
    this.javascript.stop();
  }

  private async gradeSource(file: string): Promise<Result> {
    const source = readSource(file);
    const language = languageOf(file);
    if (language === undefined)
      throw new Unreadable("Its language is not known. Say how to run it with --command.");
    if (language === "python" || language === "javascript") {
      // Python forks for each run, but a JavaScript program can reach its host's state.
      this.javascript.stop();
      return this.judge(file, source, language, this[language].trace);
    }
    const folder = this.processes.makeFolder();
    const tracer = await compiledTracer(
      this.processes,
      folder,
      language,
      source,
      this.settings.seconds,
    );
    return this.judge(file, source, language, tracer).finally(() => removeFolder(folder));
  }

  private gradeByCommand(file: string, command: string): Promise<Result> {
    const name = `program${/\.\w+$/.exec(file)?.[0] ?? ""}`;
    const content = readSubmission(file, LARGEST_FILE);
    return this.judge(
      file,
      "",
      "other",
      commandTracer(this.processes, command, name, content, this.settings.seconds),
    );
  }

  private async judge(
    file: string,
    source: string,
    language: string,
    tracer: Tracer,
  ): Promise<Result> {
    const { report } = await gradeProgram(
      this.wasm,
      source,
      { ...this.settings, language },
      tracer,
    );
    const line = report.blame?.line;
    const guiltyLine = line ? source.split(/\r\n?|\n/)[line - 1] : undefined;
    // The error may be only in how the line was decoded.
    if (report.blame?.code === "syntax-error" && guiltyLine?.includes("\uFFFD")) {
      throw new Unreadable(`Line ${line} is in another encoding. Save it as UTF-8.`);
    }
    return { file, report, guiltyLine };
  }
}
