// What every view is given, and what it gives.
import type { Peg } from "../engine/types.js";
import type { Numbers } from "../i18n/numbers.js";
import type { Say } from "../i18n/say.js";
import type { ListingOptions } from "../listing/listing.js";
import type { Mode } from "../session/events.js";
import type { Session } from "../session/session.js";

export const PANELS = ["code", "stack", "tree", "moves", "map"] as const;
export type PanelName = (typeof PANELS)[number];

export interface Settings extends ListingOptions {
  mode: Mode;
  panels: PanelName[];
  moves?: string;
  draft: string;
  speed: number;
  autoplay: boolean;
  controls: boolean;
  /** Good enough to reserve space by. The session's puzzle has the true number. */
  disks: number;
}

export interface Context {
  settings: Settings;
  lang: string;
  say: Say;
  numbers: Numbers;
  names: readonly string[];
  name(peg: Peg): string;
  /** Absent until the engine has started, and while an attribute is bad. */
  session?: Session;
}

export interface View {
  root: HTMLElement;
  render(session: Session): void;
}

export interface Panel extends View {
  /** Why it has nothing to show, where that is so. Then it is not rendered. */
  excuse?(session: Session): string | undefined;
}
