// The sample texts in tests/corpus/lists, whose README describes them.
import { readFileSync } from "node:fs";

export const LISTS_FOLDER = new URL("../../corpus/lists/", import.meta.url);

export const readList = (file) => readFileSync(new URL(file, LISTS_FOLDER));

export const LISTS = String(readList("expected.tsv"))
  .trimEnd()
  .split("\n")
  .map((row) => {
    const [file, outcome, ...stated] = row.split("\t");
    const options = Object.fromEntries(stated.map((option) => option.split("=")));
    if (options.maxBytes) options.maxBytes = Number(options.maxBytes);
    return { file, outcome, options };
  });

/** A report as expected.tsv gives its outcome. */
export const outcomeOf = ({ verdict, problem, warnings }) =>
  [verdict, problem?.code, problem?.line, ...(problem ? [] : warnings.map(({ code }) => code))]
    .filter(Boolean)
    .join(" ");
