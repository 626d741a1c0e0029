// The element's own attributes. The puzzle's options are the engine's to read.
import { LANGUAGES } from "../listing/languages.js";
import { parseSignature } from "../listing/signature.js";
import { EMPTY_DRAFT, readDraft } from "../session/draft.js";
import type { Mode, SettingProblem } from "../session/events.js";
import { problemOf, refuse, wholeNumber } from "../session/refusal.js";
import { PANELS, type Settings } from "../views/view.js";
import { type Attribute, type Attributes, disksOf, isOn } from "./attributes.js";

const FASTEST_SPEED = 1e30;

function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (value: string, option: string): Choice =>
    choices.find((choice) => choice === value.trim().toLowerCase()) ??
    refuse({ code: "not-one-of", option, value, choices: choices.join(", ") });
}

function readSpeed(value: string, option: string): number {
  const speed = Number(value);
  return speed > 0 && speed <= FASTEST_SPEED ? speed : refuse({ code: "bad-speed", option, value });
}

export function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** A bad attribute is the `problem`; its default stands in, only so that the layout is known. */
export function readSettings(attributes: Attributes): {
  settings: Settings;
  problem?: SettingProblem;
} {
  let problem: SettingProblem | undefined;

  function read<Value>(option: Attribute, parse: (value: string, option: string) => Value) {
    const value = attributes[option];
    try {
      return value?.trim() ? parse(value, option) : undefined;
    } catch (error) {
      problem ??= problemOf(error);
      return undefined;
    }
  }

  const mode = read("mode", oneOf<Mode>(["play", "watch", "write"])) ?? "play";
  const usualPanels = mode === "write" && attributes.panels === undefined ? ["stack", "tree"] : [];
  const asked: string[] =
    read("panels", (value, option) =>
      (value.match(/[^\s,]+/g) ?? []).map((name) => oneOf(PANELS)(name, option)),
    ) ?? usualPanels;
  read("autoplay", oneOf(["true", "false", "1", "0", "autoplay"]));
  read(
    "lang",
    (value, option) => isLanguageTag(value) || refuse({ code: "bad-lang", option, value }),
  );

  // A glance at the puzzle, so that nothing shifts when the engine arrives and reads it properly.
  const { pegs, rules = "" } = attributes;

  const settings: Settings = {
    mode,
    panels: PANELS.filter((name) => asked.includes(name) || (name === "code" && mode === "write")),
    moves: attributes.moves,
    draft: read("attempt", readDraft) ?? EMPTY_DRAFT,
    speed: read("speed", readSpeed) ?? (mode === "play" ? 2 : 1),
    autoplay: isOn(attributes.autoplay ?? null),
    controls: read("controls", oneOf(["all", "none"])) !== "none",
    code:
      read("code", (value, option) => oneOf(LANGUAGES)(value.replace("++", "pp"), option)) ??
      "pseudocode",
    signature: read(
      "signature",
      (value, option) => parseSignature(value) ?? refuse({ code: "bad-signature", option, value }),
    ),
    base: Number(read("base", (value, option) => wholeNumber(option, value, 1)) ?? 1),
    scheme: Number(pegs) > 3 ? "split" : /cyclic|adjacent/i.test(rules) ? "detour" : "direct",
    disks: Number(disksOf(attributes)) || 0,
  };
  return { settings, problem };
}
