import type { Say } from "../../i18n/say.js";
import type { TracedLanguage } from "../../runner/tracer.js";

export const starterMessages = {
  "program-starter-disk": "Disk",
  "program-starter-ways": "The only moves allowed:",
};

/** As much of a puzzle as a starter shows. `from` and `to` are among `names`. */
export interface StarterPuzzle {
  rules: string;
  names: readonly string[];
  from: string;
  to: string;
}

interface Blanks {
  /** The word, as a string literal. */
  disk: string;
  /** The parameters for the spare pegs, and the arguments for all the pegs. */
  spares: string;
  pegs: string;
}

/** Each moves the largest disk at once, so that a first Run shows what is in its way. */
const STARTERS: Record<TracedLanguage, (blanks: Blanks) => string> = {
  python: ({ disk, spares, pegs }) => `def hanoi(n, source, target, ${spares}):
    print(${disk}, n, source, "->", target)


hanoi(3, ${pegs})
`,
  javascript: ({ disk, spares, pegs }) => `function hanoi(n, from, to, ${spares}) {
  console.log(${disk}, n, from, "->", to);
}

hanoi(3, ${pegs});
`,
};

/** Whether a text still has the Python starter's names for its pegs. */
export const hasPythonStarterNames = (source: string): boolean =>
  source.includes("def hanoi(n, source, target");

const COMMENT_MARKS: Record<TracedLanguage, string> = { python: "#", javascript: "//" };

export function starterFor(
  language: TracedLanguage,
  { rules, names, from, to }: StarterPuzzle,
  say: Say<keyof typeof starterMessages>,
): string {
  const others = names.filter((name) => name !== from && name !== to);
  const program = STARTERS[language]({
    disk: JSON.stringify(say("program-starter-disk")),
    spares: others.map((_, at) => (others.length > 1 ? `spare${at + 1}` : "spare")).join(", "),
    pegs: [from, to, ...others].map((name) => JSON.stringify(name)).join(", "),
  });
  if (rules === "classic") return program;
  const ways = rules === "cyclic" ? [...names, names[0]].join(" -> ") : names.join(" <-> ");
  const comment = `${COMMENT_MARKS[language]} ${say("program-starter-ways")} ${ways}`;
  return `${comment.replace(/\s/g, " ")}\n${program}`;
}

/** The text of an attribute, as a textarea would hold it. */
export const asTyped = (source?: string): string | undefined =>
  source?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
