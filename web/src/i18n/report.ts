// A report as sentences.
import type { JudgedReport, Report, UnreadableReport, Warning } from "../engine/report.js";
import type { CheckKey } from "./checking.js";
import type { Say } from "./say.js";

export type NamedOption = "disks" | "pegs" | "from" | "start" | "names" | "pattern" | "max-bytes";

/** What a sentence needs to know of the place where it is said. */
export interface Setting {
  /** Says the engine's reason against a move. */
  sayOfEngine: Say;
  /** How the reader sets an option there: "--disks". */
  option(name: NamedOption): string;
  maxBytes: bigint;
  /** Whether the verdict names its line. The command puts that before it. */
  namesLine: boolean;
}

function refusalKey({ problem: { code, line }, skippedLines }: UnreadableReport): CheckKey {
  if (code === "no-moves" && skippedLines === 0) return "no-text";
  return code === "unknown-peg" && line === undefined ? "unknown-stated-peg" : code;
}

function refusalText(say: Say<CheckKey>, report: UnreadableReport, setting: Setting): string {
  const { option, maxBytes, namesLine } = setting;
  const { problem, names } = report;
  const reason = say(refusalKey(report), {
    peg: problem.peg,
    disks: problem.disks,
    pegs: names.length,
    names: names.join(", "),
    limit: maxBytes,
    limitOption: option("max-bytes"),
    disksOption: option("disks"),
    pegsOption: option("pegs"),
    fromOption: option("from"),
    startOption: option("start"),
    namesOption: option("names"),
    patternOption: option("pattern"),
  });
  const { code, line } = problem;
  const isAboutLine = line !== undefined && code !== "source-code" && code !== "drawing";
  return say(namesLine && isAboutLine ? "unreadable-on-line" : "unreadable", { line, reason });
}

const isCutShort = ({ code }: Warning): boolean =>
  code === "cut-off" || code === "elided" || code === "cut-by-crash";

/** The verdict, and the reason for it. */
export function verdictText(say: Say<CheckKey>, report: Report, setting: Setting): string {
  if (report.verdict === "unreadable") return refusalText(say, report, setting);
  const { verdict, problem, from = report.start, to = report.goal, standsOn } = report;
  if (problem) {
    const { code, move, line } = problem;
    const reason = code === "not-one-move" ? say(code) : setting.sayOfEngine(code, { ...problem });
    return say(setting.namesLine ? "illegal-on-line" : "illegal", { move, line, reason });
  }
  const facts = {
    disks: say("disk-count", { count: report.disks }),
    moves: say("move-count", { count: report.moves }),
    fewest: BigInt(report.fewest),
    peg: standsOn,
    from,
    to,
  };
  if (verdict === "solved" && !report.proven) return say("solved-unproven", facts);
  if (verdict !== "incomplete") return say(verdict, facts);
  if (report.warnings.some(isCutShort)) return say("incomplete-text", facts);
  const isElsewhere = standsOn !== undefined && report.to !== undefined;
  return say(isElsewhere ? "incomplete-elsewhere" : verdict, facts);
}

/** What helps to mend the list: a known slip, the first wasted move, and warnings. */
export function hints(say: Say<CheckKey>, report: Report): string[] {
  const { slip, wasted }: Partial<JudgedReport> = report.verdict === "unreadable" ? {} : report;
  const wastedKey = wasted?.disk === undefined ? "wasted-unnamed" : "wasted";
  return [
    ...(slip ? [say(slip)] : []),
    ...(wasted && !slip ? [say(wastedKey, { ...wasted })] : []),
    ...report.warnings.map(({ code, line }) => say(code, { line })),
    ...(report.stackOverflow ? [say("stack-overflow")] : []),
  ];
}

export function assumedText(say: Say<CheckKey>, report: JudgedReport): string {
  const { assumed, disks, from, to } = report;
  const key = `assumed-${assumed.join("-") || "nothing"}` as CheckKey;
  return say(key, { disks: say("disk-count", { count: disks }), from, to });
}

/** How the text was read. The last sentence is on the skipped lines. */
export function readingNotes(say: Say<CheckKey>, report: Report): string[] {
  const { first, smallestDisk, skippedLines: count } = report;
  if (!first) return [];
  return [
    say(first.disk === undefined ? "first-unnamed" : "first", { ...first }),
    ...(smallestDisk === 0 ? [say("from-zero")] : []),
    ...(report.verdict === "unreadable" ? [] : [assumedText(say, report)]),
    say(count > 0 ? "skipped" : "skipped-nothing", { count }),
  ];
}
