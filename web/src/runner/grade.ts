// The loop that the command and the page share: the core asks for runs, and a tracer makes them.
import type { Playback, ProgramReport } from "../engine/grade.js";
import { toTyped } from "../engine/options.js";
import type { FullWasm } from "../engine/wasm.js";
import { DIALECTS } from "./outline/dialects.js";
import { editsOf } from "./outline/edits.js";
import { functionsOf, outlineOf } from "./outline/outline.js";
import { applyPatch, type Patch, repairOf } from "./outline/patch.js";
import type { DeclaredFunction } from "./outline/syntax.js";
import {
  type Argument,
  LINES_PER_FILE,
  type Limits,
  type Recording,
  type RunRequest,
  recordsText,
  type SourceFile,
  type Tracer,
  type Version,
} from "./tracer.js";

/** A longer source, in UTF-16 code units, is for the caller to refuse. */
export const LONGEST_SOURCE = 200_000;
export const MOST_GRADED_DISKS = 12;

/** What a program is held to. */
export interface Assignment {
  /** The towers to try. By default, 1 to 8 disks. */
  disks?: { least: number; most: number };
  /** Pegs, by the program's names for them. */
  from?: string;
  to?: string;
  /** As the puzzle's options, which the caller has checked. */
  rules?: string;
  pegs?: string;
  names?: string;
  /** Whether more moves than the fewest are wrong, and whether a solution without recursion is. */
  optimal?: boolean;
  recursive?: boolean;
}

export interface GradeOptions extends Assignment {
  /** Of one that has no dialect, only the output and the end are recorded. */
  language: string;
  /** Whether `playbacks` are wanted. */
  playbacks?: boolean;
  /** Hears of a verdict that stands while the search for a repair goes on. */
  onVerdict?(graded: Graded): void;
}

export interface Graded {
  report: ProgramReport;
  /** One for each of the report's towers, if they were asked for. */
  playbacks: Playback[];
}

/** As wasm/grade.cpp writes them. */
interface CoreVersion {
  patches: Patch[];
  invocation?: {
    function: number;
    arguments: Argument[];
    creator: number;
    construction: Argument[];
  };
}

interface CoreRequest {
  kind: "outline" | "edits" | "run";
  version: CoreVersion;
  answers: string[];
  arguments: string[];
  limits: Limits;
  upcoming: CoreVersion[];
}

/** Ends at a whole record, so that the host's reason for stopping can follow. */
function withEnding({ text, stopped = "died" }: Recording): string {
  return `${text.slice(0, text.lastIndexOf("\n") + 1)}["end","${stopped}"]\n`;
}

/** As an editor shows it. */
export const plainText = (source: string): string =>
  source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** Gives the reply to each of the core's requests. */
function replier(
  files: SourceFile[],
  language: string,
  tracer: Tracer,
): (request: CoreRequest) => Promise<string> {
  const dialect = DIALECTS[language];
  let functions: DeclaredFunction[] = [];

  function versionOf({ patches, invocation }: CoreVersion): Version {
    const patched = patches.reduce(applyPatch, files);
    if (!invocation) return { files: patched };
    const { arguments: given, construction } = invocation;
    const [callee, creator] = [
      functions[invocation.function - 1],
      functions[invocation.creator - 1],
    ];
    return { files: patched, invocation: { callee, arguments: given, creator, construction } };
  }

  /** The program as it is written comes again, once its own height is put into its source. */
  let first: { key: string; reply: string } | undefined;

  async function run(request: RunRequest, upcoming: CoreVersion[]): Promise<string> {
    const key = JSON.stringify(request);
    if (key === first?.key) return first.reply;
    const reply = withEnding(await tracer.run(request, upcoming.map(versionOf)));
    first ??= { key, reply };
    return reply;
  }

  return async ({ kind, version, upcoming, ...rest }) => {
    if (kind === "run") return run({ ...versionOf(version), ...rest }, upcoming);
    if (!dialect)
      return recordsText([
        ["reads", "input"],
        ["reads", "arguments"],
        ["end", "finished"],
      ]);
    const patched = versionOf(version).files;
    const parsed = await tracer.parse(patched);
    if ("end" in parsed) return recordsText([["end", ...parsed.end]]);
    if (kind === "edits")
      return parsed.hasNoEdits ? "" : recordsText(editsOf(patched, parsed.trees, dialect));
    functions = functionsOf(parsed.trees);
    return recordsText([...outlineOf(patched, parsed.trees, dialect), ["end", "finished"]]);
  };
}

/** With each line counted in its own file, and the repair in whole lines. */
function reportOf(json: string, language: string, files: SourceFile[]): ProgramReport {
  const { patch, ...report }: Omit<ProgramReport, "language"> & { patch?: Patch } =
    JSON.parse(json);
  const { blame } = report;
  const fileOf = (line: number): string | undefined =>
    files[Math.floor(line / LINES_PER_FILE)]?.path;
  const { seenOn } = blame?.facts ?? {};
  if (blame?.line && typeof seenOn === "number") {
    if (seenOn !== 0 && fileOf(seenOn) !== fileOf(blame.line))
      blame.facts.seenIn = fileOf(seenOn) ?? "";
    blame.facts.seenOn = seenOn % LINES_PER_FILE;
  }
  if (blame?.line && blame.line > LINES_PER_FILE) {
    blame.file = fileOf(blame.line);
    blame.line %= LINES_PER_FILE;
  }
  return { language, ...report, ...(patch && { repair: repairOf(files, patch) }) };
}

/** Rejects only if the tracer does. Several gradings may be under way at once. */
export async function gradeProgram(
  wasm: FullWasm,
  sources: SourceFile[],
  options: GradeOptions,
  tracer: Tracer,
): Promise<Graded> {
  const {
    language,
    disks,
    from,
    to,
    rules,
    pegs,
    names,
    optimal = false,
    recursive = false,
  } = options;
  const stated: Record<string, string | undefined> = { from, to, rules, pegs, names };
  const grader = new wasm.Grader(
    toTyped((name) => stated[name]),
    disks?.least ?? 0,
    disks?.most ?? 0,
    optimal,
    recursive,
  );
  const files = sources.map(({ path, text }) => ({ path, text: plainText(text) }));
  const replyTo = replier(files, language, tracer);

  function graded(): Graded {
    const report = reportOf(grader.report(), language, files);
    const shown = options.playbacks ? report.towers : [];
    return { report, playbacks: shown.map((_, tower) => JSON.parse(grader.playback(tower))) };
  }

  try {
    let { onVerdict } = options;
    for (let request = grader.next(); request; request = grader.next()) {
      if (onVerdict && grader.hasVerdict()) {
        onVerdict(graded());
        onVerdict = undefined;
      }
      // Bytes are copied in at once, and a string a character at a time.
      grader.record(new TextEncoder().encode(await replyTo(JSON.parse(request))));
    }
    return graded();
  } finally {
    grader.delete();
  }
}
