// A report as sentences.
import type { JudgedReport, Report, UnreadableReport, Warning } from "../engine/report.js";
import type { AskedMove } from "../engine/types.js";
import { sayOfCheck as say } from "./checking.js";
import { inEnglish } from "./say.js";

/** What a sentence needs to know of the place where it is said. */
export interface Setting {
  /** How the reader sets an option there: "--disks". */
  option(name: "disks" | "pegs" | "from" | "names" | "pattern" | "max-bytes"): string;
  maxBytes: bigint;
}

const disksText = (count: number): string => say("some-disks", { count });

const moveText = ({ disk, from, to }: AskedMove): string =>
  say(disk === undefined ? "unnamed-move" : "named-move", { disk, from, to });

function refusalKey({ problem: { code, line }, skippedLines }: UnreadableReport) {
  if (code === "no-moves" && skippedLines === 0) return "no-text";
  return code === "unknown-peg" && line === undefined ? "unknown-stated-peg" : code;
}

function refusalText(report: UnreadableReport, { option, maxBytes }: Setting): string {
  const { problem, names } = report;
  return say(refusalKey(report), {
    ...problem,
    pegs: names.length,
    names: names.join(", "),
    limit: maxBytes,
    limitOption: option("max-bytes"),
    disksOption: option("disks"),
    pegsOption: option("pegs"),
    fromOption: option("from"),
    namesOption: option("names"),
    patternOption: option("pattern"),
  });
}

const isCutShort = ({ code }: Warning): boolean =>
  code === "cut-off" || code === "elided" || code === "cut-by-crash";

function judgementText(report: JudgedReport): string {
  const { verdict, problem, from = report.start, to = report.goal, standsOn } = report;
  if (problem) {
    return say("illegal", { move: problem.move, reason: inEnglish(problem.code, { ...problem }) });
  }
  const facts = {
    task: say("task", { disks: disksText(report.disks), from, to }),
    moves: say("some-moves", { count: report.moves }),
    fewest: BigInt(report.fewest),
  };
  if (verdict === "solved" && !report.proven) return say("solved-unproven", facts);
  if (verdict !== "incomplete") return say(verdict, facts);
  if (report.warnings.some(isCutShort)) return say("incomplete-text", facts);
  const isElsewhere = standsOn !== undefined && report.to !== undefined;
  return say(isElsewhere ? "incomplete-elsewhere" : verdict, { ...facts, peg: standsOn, to });
}

/** The verdict, and the reason for it. */
export function verdictText(report: Report, setting: Setting): string {
  if (report.verdict !== "unreadable") return judgementText(report);
  return say("unreadable", { reason: refusalText(report, setting) });
}

/** What helps to mend the list: a known slip, the first wasted move, and warnings. */
export function hints(report: Report): string[] {
  const { slip, wasted } = report.verdict === "unreadable" ? ({} as JudgedReport) : report;
  return [
    ...(slip ? [say("slip", { slip: say(slip) })] : []),
    ...(wasted ? [say("wasted", { ...wasted, reading: moveText(wasted) })] : []),
    ...report.warnings.map(({ code, line }) => say(code, { line })),
  ];
}

export function assumedText({ assumed, disks, from, to }: JudgedReport): string {
  const list = assumed.map((option) =>
    option === "disks" ? disksText(disks) : say(`assumed-${option}`, { from, to }),
  );
  return list.length > 0 ? say("assumed", { list: list.join(", ") }) : say("assumed-nothing");
}

/** How the text was read. The last sentence is on the skipped lines. */
export function readingNotes(report: Report): string[] {
  const { first, smallestDisk, skippedLines: count } = report;
  if (!first) return [];
  return [
    say("first", { ...first, reading: moveText(first) }),
    ...(smallestDisk === 0 ? [say("from-zero")] : []),
    ...(report.verdict === "unreadable" ? [] : [assumedText(report)]),
    say(count > 0 ? "skipped" : "skipped-nothing", { count }),
  ];
}
