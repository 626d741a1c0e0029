// Switches modes, and gives each back what it had when it was left, for as long as the tab lasts.
import { type Attributes, disksOf } from "../../element/attributes.js";
import { PUZZLE_OPTIONS } from "../../engine/options.js";
import { store, stored } from "../storage.js";
import { activityOf, modeOf, only, PROGRESS, pegsOf, without } from "./state.js";

const OWN_TO_A_MODE = [
  ...PROGRESS,
  "mode",
  "panels",
  "speed",
  "attempt",
  "predict",
  "lines",
  "source",
] as const;

/** The modes that the Write tab stands for. They take one classic tower. */
export const isWriting = (mode: string): boolean => mode === "write" || mode === "code";

const isSamePuzzle = (one: Attributes, other: Attributes): boolean =>
  PUZZLE_OPTIONS.every((name) => one[name] === other[name]);

interface Visit {
  /** By `activityOf`. */
  left: Record<string, Attributes | undefined>;
  /** The activity that was shown last, and the last of those under Write. */
  latest?: string;
  writing?: string;
  /** The puzzle that writing could not take, which returns afterwards. */
  setAside?: { puzzle: Attributes; simplified: Attributes };
}

export class Modes {
  private readonly visit: Visit;

  /** `resumes` if the reader has reloaded the page or come back to it. */
  constructor(resumes: boolean) {
    this.visit = (resumes && stored<Visit>("session", "modes")) || { left: {} };
  }

  get latest(): Attributes {
    return this.visit.left[this.visit.latest ?? ""] ?? {};
  }

  /** Takes note of what is on screen. */
  note(state: Attributes): void {
    const visit = this.visit;
    const activity = activityOf(state);
    visit.left[activity] = without(state, ["autoplay", "present"]);
    visit.latest = activity;
    if (isWriting(modeOf(state))) visit.writing = activity;
    store("session", "modes", visit);
  }

  /** The state for a tab of the page's header. */
  forTab(state: Attributes, tab: string): Attributes {
    return this.switch(state, tab === "write" ? (this.visit.writing ?? tab) : tab);
  }

  switch(state: Attributes, activity: string): Attributes {
    this.note(state);
    const code = ["python", "javascript"].find((language) => language === activity);
    const mode = code ? "code" : activity;
    const { setAside } = this.visit;
    let puzzle = only(state, PUZZLE_OPTIONS);
    if (isWriting(mode) && !isWriting(modeOf(state))) {
      const isPlain =
        pegsOf(state) === 3 && (state.from ?? "A") !== state.to && !state.start && !state.goal;
      const disks = Number(disksOf(state)) ? disksOf(state) : "1";
      const simplified = { ...(isPlain && !code && only(state, ["from", "to", "names"])), disks };
      this.visit.setAside = { puzzle, simplified };
      puzzle = simplified;
    } else if (!isWriting(mode) && isWriting(modeOf(state)) && setAside) {
      if (isSamePuzzle(puzzle, setAside.simplified)) puzzle = setAside.puzzle;
    }
    // A program names and chooses its own pegs.
    if (code) puzzle = only(puzzle, ["disks"]);
    const left = this.visit.left[activity] ?? {};
    const stale = [...PROGRESS, "predict", "lines"] as const;
    const own = only(isSamePuzzle(left, puzzle) ? left : without(left, stale), OWN_TO_A_MODE);
    const shared = without(state, [...PUZZLE_OPTIONS, ...OWN_TO_A_MODE]);
    return {
      ...shared,
      ...puzzle,
      ...own,
      ...(code && { code }),
      mode: mode === "play" ? undefined : mode,
    };
  }
}
