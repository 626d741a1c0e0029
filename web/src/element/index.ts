// Defines <hanoi-tower>: `import "hanoi-tower/element"`, or the script hanoi.js.
import type { HanoiEventType, SessionDetail } from "../session/events.js";
import type { Attribute } from "./attributes.js";
import { HanoiTower } from "./element.js";

export type { ProgramReport } from "../engine/grade.js";
export type { Message } from "../i18n/english.js";
export type { Messages } from "./messages.js";
export { HanoiTower };

export interface HanoiDetail extends SessionDetail {
  mode: "play" | "watch" | "write" | "code";
}

type With<Field extends keyof HanoiDetail> = HanoiDetail & Required<Pick<HanoiDetail, Field>>;

interface HanoiEvents extends Record<HanoiEventType, CustomEvent<HanoiDetail>> {
  "hanoi-move": CustomEvent<With<"move">>;
  "hanoi-answer": CustomEvent<With<"correct">>;
  "hanoi-problem": CustomEvent<With<"problem">>;
}

/** What a JSX tag takes, besides the attributes of any element. */
export type HanoiProps = { [Name in Attribute]?: string | number | boolean | null } & {
  [Type in HanoiEventType as `on${Type}`]?: (event: HanoiEvents[Type]) => void;
} & { messages?: HanoiTower["messages"] };

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTower;
  }
  interface GlobalEventHandlersEventMap extends HanoiEvents {}
}

if (globalThis.customElements && !customElements.get("hanoi-tower")) {
  customElements.define("hanoi-tower", HanoiTower);
}
