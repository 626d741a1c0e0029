// The words of a call, as flags and files.
import { parseArgs } from "node:util";
import { toCount } from "../api/arguments.js";
import { PUZZLE_OPTIONS } from "../engine/options.js";
import type { PuzzleOptions } from "../engine/types.js";
import { misuse } from "../i18n/misuse.js";

export class WrongCall extends Error {}

/** The flags that a command takes, without their dashes. */
export interface Flags {
  valued: readonly string[];
  switches: readonly string[];
}

export interface Call {
  /** A switch that is on has the value "". */
  values: Partial<Record<string, string>>;
  files: string[];
}

export function parseFlags(words: string[], { valued, switches }: Flags): Call {
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" } as const]));
  // Strict parsing would refuse a value that starts with a dash, and let a repeated flag pass.
  const { tokens, positionals } = parseArgs({ args: words, options, strict: false, tokens: true });
  const values: Call["values"] = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name } = token;
    // As it was typed: `rawName` would cut "-disks" down to "-d".
    const [flag] = words[token.index].split("=");
    const isSwitch = switches.includes(name);
    if (!isSwitch && !valued.includes(name)) throw new WrongCall(`There is no option ${flag}.`);
    if (isSwitch && token.inlineValue) throw new WrongCall(`${flag} takes no value.`);
    const value = isSwitch ? "" : token.value;
    if (value === undefined) throw new WrongCall(`${flag} needs a value.`);
    if ((values[name] ?? value) !== value) throw new WrongCall(`${flag} is given twice.`);
    values[name] = value;
  }
  return { values, files: positionals };
}

/** For a command that has `PUZZLE_OPTIONS` among its flags. */
export const puzzleOf = ({ values }: Call): PuzzleOptions =>
  Object.fromEntries(PUZZLE_OPTIONS.map((name) => [name, values[name]]));

/** A flag's value as a whole number, if the flag is there. */
export function countOf({ values }: Call, name: string, most?: bigint): bigint | undefined {
  const value = values[name];
  const option = `--${name}`;
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value.trim())) return toCount(option, BigInt(value), 0n, most);
  throw new WrongCall(misuse("not-a-count", { option, least: 0, value }));
}
