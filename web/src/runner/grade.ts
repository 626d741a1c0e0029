// The loop that the command and the page share: the core asks for runs, and a tracer makes them.
import type { Playback, ProgramReport } from "../engine/grade.js";
import { toGiven } from "../engine/options.js";
import type { FullWasm } from "../engine/wasm.js";
import type { Recording, Tracer } from "./tracer.js";

/** A longer source, in UTF-16 code units, is for the caller to refuse. */
export const LONGEST_SOURCE = 200_000;
export const MOST_GRADED_DISKS = 12;

export interface GradeOptions {
  /** Of any but "python" and "javascript", only the output and the end are recorded. */
  language: string;
  /** The towers to try. By default, 1 to 8 disks. */
  disks?: { least: number; most: number };
  /** Pegs, by the program's names for them. */
  from?: string;
  to?: string;
  /** Whether more moves than the fewest are wrong. */
  optimal?: boolean;
  /** Whether `playbacks` are wanted. */
  playbacks?: boolean;
}

export interface Graded {
  report: ProgramReport;
  /** One for each of the report's towers, if they were asked for. */
  playbacks: Playback[];
}

/** Ends at a whole record, so that the host's reason for stopping can follow. */
function withEnding({ text, stopped = "died" }: Recording): string {
  return `${text.slice(0, text.lastIndexOf("\n") + 1)}["end","${stopped}"]\n`;
}

/** Rejects only if the tracer does. Several gradings may be under way at once. */
export async function gradeProgram(
  wasm: FullWasm,
  source: string,
  options: GradeOptions,
  tracer: Tracer,
): Promise<Graded> {
  const { language, disks, from, to, optimal = false } = options;
  const range = [disks?.least ?? 0, disks?.most ?? 0] as const;
  const grader = new wasm.Grader(language, ...range, toGiven(from), toGiven(to), optimal);
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  try {
    for (let request = grader.next(); request; request = grader.next()) {
      grader.record(withEnding(await tracer({ ...JSON.parse(request), language, source: text })));
    }
    const report: ProgramReport = { language, ...JSON.parse(grader.report()) };
    const shown = options.playbacks ? report.towers : [];
    return { report, playbacks: shown.map((_, tower) => JSON.parse(grader.playback(tower))) };
  } finally {
    grader.delete();
  }
}
