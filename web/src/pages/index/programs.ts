// The programs that the reader has typed on this site. Opening another never costs them one.
import { store, stored } from "../storage.js";

export interface Program {
  source: string;
  /** When it was last edited, in milliseconds since 1970. */
  time: number;
}

const MOST_KEPT = 20;
/** An edit that removes more characters than this leaves the text before it as a program too. */
const LARGE_REMOVAL = 80;

/** The latest first. */
export function programsIn(language: string): Program[] {
  const programs = stored<Program[]>("local", `programs-${language}`);
  return Array.isArray(programs) ? programs.filter((each) => typeof each?.source === "string") : [];
}

function removedLength(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

/**
 * An edit takes the place of the text that it changed, and of no other. So what was typed in
 * another tab, or before a link brought a program of its own, is kept beside it.
 */
export function keepEdit(language: string, before: string, after: string): void {
  const isRevision = removedLength(before, after) <= LARGE_REMOVAL;
  const others = programsIn(language).filter(
    ({ source }) => source !== after && !(isRevision && source === before),
  );
  const edited = after.trim() ? [{ source: after, time: Date.now() }] : [];
  store("local", `programs-${language}`, [...edited, ...others].slice(0, MOST_KEPT));
}
