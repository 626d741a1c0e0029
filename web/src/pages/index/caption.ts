// A run may put another tower on the board than the page's counter is set to. A caption says which.
import type { Program } from "../../modes/code/program.js";
import type { Exercise } from "../../modes/write/exercise.js";
import { html } from "../../ui/dom.js";
import type { Context } from "../../views/view.js";
import { sayOfSite } from "../language.js";

/** Empty where the board and the counter agree. */
export function towerCaption({ mode, session, settings }: Context): HTMLElement[] {
  const count = session.puzzle.disks;
  if (count === settings.disks) return [];
  const isFailing =
    mode.name === "write"
      ? (session as Exercise).hasFailure
      : (session as Program).grading?.report.smallest === count;
  const text = sayOfSite(isFailing ? "tower-failing" : "tower-tried", { count });
  return [html("p", { class: "caption" }, text)];
}
