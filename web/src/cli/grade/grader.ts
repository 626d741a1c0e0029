// Grades one program, in a folder and with processes of its own.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import type { ProgramReport } from "../../engine/grade.js";
import type { FullWasm } from "../../engine/wasm.js";
import { type Assignment, gradeProgram, LONGEST_SOURCE, plainText } from "../../runner/grade.js";
import { unclearReport } from "../../runner/report.js";
import type { SourceFile } from "../../runner/tracer.js";
import { openCommand } from "../languages/command.js";
import { LANGUAGES, type Language, languageOf } from "../languages/index.js";
import {
  CompilingFailed,
  type OpenTracer,
  refusing,
  TracingFailed,
  type Workplace,
} from "../languages/language.js";
import { type Processes, removeFolder } from "../process/processes.js";
import { isSystemError, reasonOf } from "../terminal.js";
import type { Program } from "./programs.js";
import { lineOf, type Result } from "./result.js";

/** For `--command`, whose file may be a compiled program. */
const LARGEST_FILE = 2 ** 27;

export interface Settings extends Assignment {
  seconds: number;
  command?: string;
  playbacks?: boolean;
}

class Unreadable extends Error {}

function readFile(file: string, mostBytes: number): Buffer {
  const stats = statSync(file);
  // Listing it gives the system's reason, if that is why nothing was found.
  if (stats.isDirectory() && readdirSync(file))
    throw new Unreadable("There is no program in this folder.");
  if (!stats.isFile()) throw new Unreadable("It is not an ordinary file.");
  if (stats.size > mostBytes) throw new Unreadable(`It is larger than ${mostBytes} bytes.`);
  return readFileSync(file);
}

async function readSources({ entry, needs }: Program, tracer: OpenTracer): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const file of [entry, ...needs]) {
    const bytes = readFile(file, LONGEST_SOURCE);
    const path = file === entry ? basename(entry) : relative(dirname(entry), file);
    if (bytes.includes(0))
      throw new Unreadable(
        `${file === entry ? "It" : path} is UTF-16, or no text at all. Save it as UTF-8.`,
      );
    sources.push({
      path,
      text: plainText((await tracer.decode?.(bytes)) ?? new TextDecoder().decode(bytes)),
    });
  }
  return sources;
}

function checkEncoding({ blame }: ProgramReport, sources: SourceFile[]): void {
  // The error may be only in how the line was decoded.
  if (blame?.code === "syntax-error" && lineOf(sources, blame)?.includes("\uFFFD"))
    throw new Unreadable(`Line ${blame.line} is in another encoding. Save it as UTF-8.`);
}

export class ProgramGrader {
  constructor(
    private readonly wasm: FullWasm,
    readonly processes: Processes,
    readonly settings: Settings,
  ) {}

  async grade(program: Program): Promise<Result> {
    const { entry: file } = program;
    const { command, seconds } = this.settings;
    const workplace = { processes: this.processes, folder: this.processes.makeFolder(), seconds };
    const language = command === undefined ? languageOf(file) : undefined;
    try {
      if (language) return await this.gradeSource(program, language, workplace);
      const content = readFile(file, LARGEST_FILE);
      if (command === undefined && /\.zip$/i.test(file))
        throw new Unreadable(
          "It is a zip archive. Pass --submission if it is one student's work, or give a class's download to hanoi mark.",
        );
      if (command === undefined)
        throw new Unreadable("Its language is not known. Say how to run it with --command.");
      const tracer = openCommand(
        workplace,
        command,
        `program${/\.\w+$/.exec(file)?.[0] ?? ""}`,
        content,
      );
      const isText = content.length <= LONGEST_SOURCE && !content.includes(0);
      const sources = isText ? [{ path: basename(file), text: plainText(content.toString()) }] : [];
      return {
        file,
        sources,
        ...(await gradeProgram(
          this.wasm,
          [],
          { ...this.settings, language: "other" },
          tracer,
        ).finally(tracer.close)),
      };
    } catch (error) {
      if (!(error instanceof Unreadable || isSystemError(error))) throw error;
      const reason = isSystemError(error) ? `The system says: ${reasonOf(error)}.` : error.message;
      return {
        file,
        sources: [],
        playbacks: [],
        report: unclearReport(language ?? "other", reason),
      };
    } finally {
      removeFolder(workplace.folder);
    }
  }

  private async gradeSource(
    program: Program,
    language: Language,
    workplace: Workplace,
    untraced?: string,
  ): Promise<Result> {
    const tracer: OpenTracer = await LANGUAGES[language].open(workplace, untraced);
    try {
      const sources = await readSources(program, tracer);
      const gradeWith = (chosen: OpenTracer) =>
        gradeProgram(this.wasm, sources, { ...this.settings, language }, chosen);
      const graded = await gradeWith(tracer).catch((error) => {
        if (error instanceof CompilingFailed) return gradeWith(refusing(error.end));
        throw error;
      });
      checkEncoding(graded.report, sources);
      return { file: program.entry, sources, ...graded };
    } catch (error) {
      if (!(error instanceof TracingFailed)) throw error;
      await tracer.close();
      return await this.gradeSource(program, language, workplace, error.message);
    } finally {
      await tracer.close();
    }
  }
}
