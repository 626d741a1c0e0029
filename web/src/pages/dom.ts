import { ATTRIBUTES, type Attributes } from "../element/attributes.js";
import type { HanoiTower } from "../element/index.js";

/** An element that the page's HTML is known to have. */
export const find = <Found extends Element = HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

export const currentTower = (): HanoiTower => find("hanoi-tower");

/** A new element, so that nothing is left of the last one's progress. */
export function replaceTower(attributes: Attributes): HanoiTower {
  const tower = document.createElement("hanoi-tower");
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) tower.setAttribute(name, value);
  }
  // Its children are the message for a browser that is too old to run it.
  tower.append(...currentTower().childNodes);
  currentTower().replaceWith(tower);
  return tower;
}

/** The same for an element whose children have the focus, or are being pressed. */
export function restartTower(attributes: Attributes): void {
  const tower = currentTower();
  for (const name of ATTRIBUTES) {
    // Setting an attribute, even for a moment, makes the element read it afresh.
    tower.setAttribute(name, attributes[name] ?? "");
    if (attributes[name] === undefined) tower.removeAttribute(name);
  }
}

/** Says what is wrong with the address, or hides the notice. */
export function showNotice(text?: string): void {
  find("#notice").hidden = text === undefined;
  find("#notice span").textContent = text ?? "";
}
