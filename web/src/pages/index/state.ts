// How the page's state, which is the element's attributes, changes with each of its controls.
import { type Attribute, type Attributes, disksOf } from "../../element/attributes.js";
import { LETTERS } from "../../engine/notation.js";
import { PUZZLE_OPTIONS } from "../../engine/options.js";

const USUAL_PANELS: Record<string, string> = { watch: "code stack tree", write: "stack tree" };
const PROGRESS = ["moves", "step", "frame", "autoplay"] as const;
const OWN_TO_A_MODE = [...PROGRESS, "mode", "panels", "speed", "attempt"] as const;

const filter = (state: Attributes, keeps: (name: Attribute) => boolean): Attributes =>
  Object.fromEntries(Object.entries(state).filter(([name]) => keeps(name as Attribute)));
const only = (state: Attributes, names: readonly Attribute[]) =>
  filter(state, (name) => names.includes(name));
const without = (state: Attributes, names: readonly Attribute[]) =>
  filter(state, (name) => !names.includes(name));

export const modeOf = (state: Attributes): string => state.mode?.trim().toLowerCase() || "play";
export const pegsOf = (state: Attributes): number => Number(state.pegs ?? 3);

export const withUsualPanels = (state: Attributes): Attributes => ({
  panels: USUAL_PANELS[modeOf(state)],
  ...state,
});

export const withoutUsualPanels = (state: Attributes): Attributes =>
  state.panels === (USUAL_PANELS[modeOf(state)] ?? "") ? without(state, ["panels"]) : state;

/** Changes a puzzle option, and drops whatever would contradict it. */
export function withOption(
  state: Attributes,
  name: "disks" | "pegs" | "rules",
  value: string,
): Attributes {
  const contradicted = {
    disks: ["start", "goal"],
    pegs: ["start", "goal", "from", "to", "names", "rules"],
    rules: [
      "goal",
      ...(pegsOf(state) > 3 ? (["pegs", "start", "from", "to", "names"] as const) : []),
    ],
  } as const;
  return {
    ...without(state, [...PROGRESS, ...contradicted[name]]),
    disks: disksOf(state),
    [name]: value,
  };
}

export function withRandomStart(state: Attributes): Attributes {
  const pegs = LETTERS.slice(0, pegsOf(state));
  const disks = Math.min(Math.max(Math.trunc(Number(disksOf(state))) || 0, 2), 64);
  let start: string;
  do
    start = Array.from({ length: disks }, () => pegs[Math.floor(Math.random() * pegs.length)]).join(
      "",
    );
  while (pegs.length > 1 && new Set(start).size === 1);
  return { ...without(state, [...PROGRESS, "disks", "from", "goal"]), start };
}

/** Switches modes, and gives each back what it had when it was left. */
export class Modes {
  readonly #left = new Map<string, Attributes>();
  /** Write mode takes one classic tower, and the puzzle that it set aside returns afterwards. */
  #setAside?: { puzzle: Attributes; simplified: Attributes };

  switch(state: Attributes, mode: string): Attributes {
    this.#left.set(modeOf(state), without(state, ["autoplay"]));
    let puzzle = only(state, PUZZLE_OPTIONS);
    if (mode === "write") {
      const isPlain =
        pegsOf(state) === 3 && (state.from ?? "A") !== state.to && !state.start && !state.goal;
      const disks = Number(disksOf(state)) ? disksOf(state) : "1";
      const simplified = { ...(isPlain && only(state, ["from", "to", "names"])), disks };
      this.#setAside = { puzzle, simplified };
      puzzle = simplified;
    } else if (
      modeOf(state) === "write" &&
      this.#setAside &&
      isSamePuzzle(puzzle, this.#setAside.simplified)
    ) {
      puzzle = this.#setAside.puzzle;
    }
    const left = this.#left.get(mode) ?? {};
    const own = only(isSamePuzzle(left, puzzle) ? left : without(left, PROGRESS), OWN_TO_A_MODE);
    const shared = without(state, [...PUZZLE_OPTIONS, ...OWN_TO_A_MODE]);
    return { ...shared, ...puzzle, ...own, mode: mode === "play" ? undefined : mode };
  }
}

const isSamePuzzle = (one: Attributes, other: Attributes): boolean =>
  PUZZLE_OPTIONS.every((name) => one[name] === other[name]);
