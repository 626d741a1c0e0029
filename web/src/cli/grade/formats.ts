// How results are written. File names and all that comes from a program stay text in each format.
import { english } from "../../i18n/english.js";
import { speakerOf } from "../../i18n/say.js";
import { programMessages } from "../../runner/messages.js";
import { blameText, noteTexts, type SayOfProgram, verdictText } from "../../runner/sentences.js";
import { harmless } from "../terminal.js";
import type { Result } from "./worker.js";

/** Each gives the text to print at that point. */
export interface Format {
  start?: string;
  add(result: Result): string;
  end?(): string;
}

const LONGEST_LINE = 200;

const say: SayOfProgram = speakerOf({ ...english, ...programMessages }, "en");

function message({ report }: Result): string {
  const blame = report.blame ? [blameText(say, report.blame)] : [];
  return harmless([verdictText(say, report), ...blame, ...noteTexts(say, report)].join(" "));
}

/** The guilty line, underlined as a compiler would. */
function excerpt({ report, guiltyLine }: Result): string[] {
  if (guiltyLine === undefined || !report.blame) return [];
  const { line, column } = report.blame;
  const text = harmless(guiltyLine.slice(0, LONGEST_LINE).replaceAll("\t", " ").trimEnd());
  const indent = text.length - text.trimStart().length;
  const marks = column
    ? "^".padStart(Math.min(column, text.length + 1))
    : "^".padStart(indent + 1).padEnd(text.length, "~");
  return [`${String(line).padStart(5)} | ${text}`, `      | ${marks}`];
}

function details(result: Result): string[] {
  const { call } = result.report;
  return [...excerpt(result), ...(call ? [`  Called as ${harmless(call)}`] : [])];
}

function text(files: number): Format {
  const counts = { correct: 0, wrong: 0, unclear: 0 };
  return {
    add(result) {
      const { verdict, blame } = result.report;
      counts[verdict]++;
      const place = [harmless(result.file), blame?.line, blame?.column].filter(Boolean).join(":");
      const more = files > 1 && verdict === "correct" ? [] : details(result);
      return [`${place}: ${verdict}: ${message(result)}`, ...more, ""].join("\n");
    },
    end: () =>
      files > 1
        ? `\n${counts.correct} correct, ${counts.wrong} wrong, ${counts.unclear} unclear\n`
        : "",
  };
}

const json = (): Format => ({
  add: ({ file, report }) => `${harmless(JSON.stringify({ file, ...report }))}\n`,
});

/** A spreadsheet takes a cell that starts with one of these signs for a formula, even in quotes. */
function cell(value: string | number = ""): string {
  const safe = harmless(String(value)).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const csv = (): Format => ({
  start: "file,language,verdict,smallest,line,code,message\r\n",
  add(result) {
    const { language, verdict, smallest, blame } = result.report;
    const cells = [
      result.file,
      language,
      verdict,
      smallest,
      blame?.line,
      blame?.code,
      message(result),
    ];
    return `${cells.map(cell).join(",")}\r\n`;
  },
});

/** XML has no way to write U+FFFE, U+FFFF or half of a surrogate pair. */
const xml = (value: string): string =>
  value
    .replace(/[\uFFFE\uFFFF\p{Cs}]/gu, "\uFFFD")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function junit(): Format {
  const cases: string[] = [];
  const counts = { failure: 0, error: 0 };
  return {
    add(result) {
      const { verdict, blame } = result.report;
      const name = xml(harmless(result.file));
      const tag = verdict === "wrong" ? "failure" : "error";
      if (blame) counts[tag]++;
      const lines = xml([message(result), ...details(result)].join("\n"));
      const inner = blame
        ? `<${tag} type="${blame.code}" message="${xml(message(result))}">${lines}</${tag}>`
        : "";
      cases.push(`    <testcase classname="hanoi" name="${name}">${inner}</testcase>\n`);
      return "";
    },
    end() {
      const totals = `name="hanoi" tests="${cases.length}" failures="${counts.failure}" errors="${counts.error}"`;
      const suite = `  <testsuite ${totals}>\n${cases.join("")}  </testsuite>`;
      return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n${suite}\n</testsuites>\n`;
    },
  };
}

function gradescope(): Format {
  const tests: object[] = [];
  return {
    add(result) {
      const isCorrect = result.report.verdict === "correct";
      tests.push({
        name: harmless(result.file),
        name_format: "text",
        score: isCorrect ? 1 : 0,
        max_score: 1,
        status: isCorrect ? "passed" : "failed",
        output: [message(result), ...details(result)].join("\n"),
        output_format: "text",
        tags: [result.report.verdict],
      });
      return "";
    },
    end: () => `${JSON.stringify({ tests }, null, 2)}\n`,
  };
}

/** Each takes the number of files. */
export const FORMATS: Record<string, (files: number) => Format> = {
  text,
  json,
  csv,
  junit,
  gradescope,
};
