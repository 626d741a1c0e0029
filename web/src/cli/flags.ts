// The words of a call, as flags and files.
import { PUZZLE_OPTIONS } from "../engine/options.js";
import type { PuzzleOptions } from "../engine/types.js";
import { misuse } from "../i18n/misuse.js";

export class WrongCall extends Error {}

/** What a command takes besides the puzzle options. */
export interface Flags {
  valued: readonly string[];
  switches: readonly string[];
}

export interface Call {
  puzzle: PuzzleOptions;
  /** The command's own flags. A switch that is on has the value "". */
  values: Partial<Record<string, string>>;
  files: string[];
}

export function parseFlags(words: readonly string[], { valued, switches }: Flags): Call {
  const call: Call = { puzzle: {}, values: {}, files: [] };
  const puzzleOptions: readonly string[] = PUZZLE_OPTIONS;
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") call.files.push(...rest.splice(0));
    else if (word === "-" || !word.startsWith("-")) call.files.push(word);
    else {
      const [, flag, attached] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
      const name = flag.replace(/^--/, "");
      const isSwitch = switches.includes(name);
      const isOfPuzzle = puzzleOptions.includes(name);
      if (!isSwitch && !isOfPuzzle && !valued.includes(name)) {
        throw new WrongCall(`There is no option ${flag}.`);
      }
      if (isSwitch && attached !== undefined) throw new WrongCall(`${flag} takes no value.`);
      const value = isSwitch ? "" : (attached ?? rest.shift());
      if (value === undefined) throw new WrongCall(`${flag} needs a value.`);
      const target: Call["values"] = isOfPuzzle ? (call.puzzle as Call["values"]) : call.values;
      if ((target[name] ?? value) !== value) throw new WrongCall(`${flag} is given twice.`);
      target[name] = value;
    }
  }
  return call;
}

export function countOf({ values }: Call, name: string): bigint | undefined {
  const value = values[name];
  if (value === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(value)) return BigInt(value);
  throw new WrongCall(misuse("not-a-count", { option: `--${name}`, least: 0, value }));
}
