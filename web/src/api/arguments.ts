// Checks what callers pass, because embind would turn 1.5, NaN and "x" into numbers in silence.
import { joinNames, PUZZLE_OPTIONS, toTyped } from "../engine/options.js";
import type { PuzzleOptions } from "../engine/types.js";
import type { TypedOptions } from "../engine/wasm.js";
import { misuse } from "../i18n/misuse.js";
import { inEnglish } from "../i18n/say.js";

export function expectType(name: string, value: unknown, type: string): void {
  if (typeof value === type && value !== null) return;
  const actual = value === null ? "null" : typeof value;
  throw new TypeError(misuse("wrong-type", { name, type, actual }));
}

export function toCount(
  name: string,
  value: bigint | number,
  least: bigint,
  most?: bigint,
): bigint {
  if (typeof value !== "bigint") expectType(name, value, "number");
  const count = typeof value === "bigint" || Number.isSafeInteger(value) ? BigInt(value) : -1n;
  if (count >= least && count <= (most ?? count)) return count;
  const facts = { option: name, value: String(value), least, most };
  throw new RangeError(
    most === undefined ? misuse("not-a-count", facts) : inEnglish("not-in-range", facts),
  );
}

function optionText(name: keyof PuzzleOptions, value: unknown): string {
  if (name === "names" && Array.isArray(value)) {
    for (const each of value) expectType(name, each, "string");
    return joinNames(value);
  }
  const isNumber = name === "disks" || name === "pegs";
  if (typeof value !== "string") expectType(name, value, isNumber ? "number" : "string");
  return String(value);
}

export function typedOptions(options: PuzzleOptions): TypedOptions {
  expectType("options", options, "object");
  const known: readonly string[] = PUZZLE_OPTIONS;
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger !== undefined) {
    throw new TypeError(misuse("unknown-option", { value: stranger, choices: known.join(", ") }));
  }
  return toTyped((name) => {
    const value = options[name] ?? undefined;
    return value === undefined ? value : optionText(name, value);
  });
}
