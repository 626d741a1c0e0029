import { PUZZLE_OPTIONS } from "../engine/options.js";

/** The element's attributes, which are also the options of a link. */
export const ATTRIBUTES = [
  ...PUZZLE_OPTIONS,
  "mode",
  "panels",
  "moves",
  "step",
  "frame",
  "attempt",
  "speed",
  "autoplay",
  "controls",
  "code",
  "signature",
  "base",
  "lang",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Partial<Record<Attribute, string>>;

/** Being there turns a boolean attribute on, but a link or a template may spell out "false". */
export const isOn = (value: string | null): boolean => value !== null && !/false|0/i.test(value);

/** A glance at the height, for use before the engine has read the options properly. */
export const disksOf = ({ disks, start, goal }: Attributes): string =>
  disks ?? String((start ?? goal)?.replace(/\s/g, "").length ?? 4);
