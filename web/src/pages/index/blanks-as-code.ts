// A function whose blanks are all filled, as a program that runs.
import type { Attributes } from "../../element/attributes.js";
import { ListingWriter } from "../../listing/listing.js";
import { BLANK, withSparesDerived } from "../../modes/write/draft.js";
import type { TracedLanguage } from "../../runner/tracer.js";

const SPELLINGS: Record<TracedLanguage, { indent: string; print: string; gap: string }> = {
  python: { indent: "    ", print: 'print({from}, "->", {to})', gap: "\n\n\n" },
  javascript: { indent: "  ", print: 'console.log({from}, "->", {to});', gap: "\n\n" },
};

/** The attempt, unless it has blanks left. */
export function finishedDraft({ attempt = BLANK, signature }: Attributes): string | undefined {
  const draft = signature && !/spare/i.test(signature) ? withSparesDerived(attempt) : attempt;
  return draft.includes(BLANK) ? undefined : draft;
}

export function blanksAsCode(draft: string, language: TracedLanguage): string {
  const { indent, print, gap } = SPELLINGS[language];
  // Only pseudocode has words to say.
  const listing = new ListingWriter(language, undefined, () => "");
  const { n, from, to, spare } = listing.signature.names;
  const pegs: Record<string, string> = { f: from, t: to, s: spare };
  const move = (from: string, to: string) => listing.fill(print, { from, to });
  const call = (n: string, [from, to, spare]: string[]) => listing.call({ n, from, to, spare });

  const [[base, action], ...statements] = draft.split(".");
  listing.open(base, action === "m" ? move(from, to) : undefined);
  for (const [kind, ...choices] of statements) {
    const named = choices.flatMap((choice) => pegs[choice] ?? []);
    const size = choices[0] === "0" ? n : `${n} - ${choices[0]}`;
    listing.add(1, kind === "m" ? move(named[0], named[1]) : call(size, named));
  }
  listing.close(0);
  const lines = listing.lines.map(({ depth, parts }) => indent.repeat(depth) + parts.join(""));
  return `${lines.join("\n")}${gap}${call("3", ['"A"', '"C"', '"B"']).join("")}\n`;
}
