// Defines <hanoi-tower>: `import "hanoi-tower/element"`, or the script hanoi.js.
import type { HanoiDetail, HanoiEventType } from "../session/events.js";
import { HanoiTower } from "./element.js";

export type { HanoiDetail } from "../session/events.js";
export type { Message, Messages } from "../wording/english.js";
export { HanoiTower };

type HanoiEvents = Record<HanoiEventType, CustomEvent<HanoiDetail>>;

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-tower": HanoiTower;
  }
  interface GlobalEventHandlersEventMap extends HanoiEvents {}
}

if (globalThis.customElements && !customElements.get("hanoi-tower")) {
  customElements.define("hanoi-tower", HanoiTower);
}
