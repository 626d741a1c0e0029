import { html, svg } from "./dom.js";

/** Strokes in a square of 24. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3",
  reset: "M5 5v14M19 5l-9 7 9 7z",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14m8-14v14",
};

export const icon = (name: keyof typeof ICONS): SVGElement =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export function button(onPress: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  const made = html("button", { type: "button" }, ...content);
  made.onclick = () => {
    if (made.getAttribute("aria-disabled") !== "true") onPress();
  };
  return made;
}

export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  onPress: () => void,
): HTMLButtonElement {
  const made = button(onPress, icon(name));
  made.className = "square";
  made.title = label;
  made.setAttribute("aria-label", label);
  return made;
}

/** Not `disabled`, which would drop the keyboard's focus on reaching the last undo. */
export function enable(control: Element, enabled: boolean): void {
  control.setAttribute("aria-disabled", String(!enabled));
}
