// Sharing the keyboard with the page around the element.

/** Whether each key of a presenter's clicker goes forwards. */
const CLICKER: Record<string, boolean | undefined> = {
  PageDown: true,
  ArrowRight: true,
  ArrowDown: true,
  " ": true,
  PageUp: false,
  ArrowLeft: false,
  ArrowUp: false,
};

/** Clicks that the figure had no step for, and that a slide deck may have. */
const passedOn = new WeakSet<Event>();

const isChord = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Keeps typing and arrows from the host's shortcuts. Chords, Escape and paging still reach it. */
export function keepKeys(root: HTMLElement): void {
  const kept = new Set<string>();
  root.onkeydown = (event) => {
    const isTyped = !isChord(event) && /^(.|Arrow.*|Enter|Home|End|Backspace)$/.test(event.key);
    const isUsed = event.defaultPrevented || (isTyped && !passedOn.has(event));
    kept[isUsed ? "add" : "delete"](event.code);
    if (isUsed) event.stopPropagation();
  };
  for (const type of ["keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => kept.has(event.code) && event.stopPropagation());
  }
}

/** A slide deck keeps the slides beside the current one laid out, and only hides them. */
const isOnHiddenSlide = (element: Element): boolean =>
  Boolean(element.closest("[hidden], [aria-hidden=true], [inert]")) ||
  element.checkVisibility?.({ opacityProperty: true, visibilityProperty: true }) === false;

/**
 * Hears a clicker's keys before the page does, wherever the focus is. `step` tells whether it took
 * the step; if not, the page gets the key.
 */
export function listenToClicker(
  element: Element,
  step: (forwards: boolean) => boolean | undefined,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    const forwards = key === " " ? !event.shiftKey : CLICKER[key];
    if (forwards === undefined || isChord(event)) return;
    const target = event.composedPath()[0] as Element;
    const usesArrows =
      "input:not([type=range]), select, textarea, [contenteditable], .peg[aria-disabled=false]";
    const hasOwnUse =
      key === " " ? `${usesArrows}, button:focus-visible` : `${usesArrows}, [role=tab]`;
    if (!key.startsWith("Page") && target.matches?.(hasOwnUse)) return;
    const hasStepped = isOnHiddenSlide(element) ? undefined : step(forwards);
    if (hasStepped === false) passedOn.add(event);
    if (!hasStepped) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  element.ownerDocument.defaultView?.addEventListener("keydown", onKey, { capture: true, signal });
}
