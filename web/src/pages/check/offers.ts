// The ways on from a verdict: running a pasted program, the slip in Blanks, or one list of several.
import type { Report, SourceLanguage } from "../../engine/report.js";
import { html } from "../../ui/dom.js";
import { say } from "./messages.js";
import { linkedLook } from "./options.js";
import type { Checked } from "./reading.js";

/** A longer program does not fit in a link. */
const LONGEST_SOURCE = 50_000;

const LANGUAGE_NAMES = {
  python: "Python",
  javascript: "JavaScript",
  java: "Java",
  cpp: "C or C++",
};

/** The lists of a text that has several, by the line where each begins. */
export interface Lists {
  starts: number[];
  chosen?: number;
  choose(at: number): void;
}

function link(label: string, options: Record<string, string>): HTMLElement {
  const fragment = new URLSearchParams([...Object.entries(options), ...linkedLook()]);
  return html("a", { class: "primary", href: `index.html#${fragment}` }, label);
}

const languageOf = (report: Report): SourceLanguage =>
  (report.verdict === "unreadable" && report.problem.language) || "unknown";

/** What to say of a pasted program in a known language, and the link that runs it. */
export function programOffer({
  report,
  text,
  isTextWhole,
}: Checked): { message: string; detail: string; link?: HTMLElement } | undefined {
  const code = languageOf(report);
  if (code === "unknown") return undefined;
  const message = say("is-program", { language: LANGUAGE_NAMES[code] });
  if (code !== "python" && code !== "javascript") return { message, detail: say("cannot-run") };
  const source = text.join("\n");
  if (!isTextWhole || source.length > LONGEST_SOURCE)
    return { message, detail: say("too-long-to-run") };
  return {
    message,
    detail: say("can-run"),
    link: link(say("run-program"), { mode: "code", code, source }),
  };
}

export function slipOffers(report: Report): HTMLElement[] {
  if (report.verdict === "unreadable" || !report.attempt) return [];
  return [link(say("open-blanks"), { mode: "write", attempt: report.attempt })];
}

export const listOffers = ({ starts, chosen, choose }: Lists): HTMLElement[] =>
  starts.map((line, at) => {
    const label = say("check-list", { number: at + 1, line });
    const button = html("button", { type: "button", "aria-pressed": String(at === chosen) }, label);
    button.onclick = () => choose(at);
    return button;
  });
