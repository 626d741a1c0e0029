// Taps, drags and keys on the pegs, for a game.
import { LETTERS, pegIndex } from "../../engine/notation.js";
import type { Game } from "../../session/game.js";
import { focusedIn } from "../../ui/dom.js";
import type { Point } from "./geometry.js";

/** A press becomes a drag after this many pixels. */
const DRAG_DISTANCE = 6;

/**
 * `row` holds the pegs' buttons. `onDrag` hears where the disk in hand is, in shares of the row's
 * size, which hold under any scaling; and nothing when it is let go.
 */
export function listen(
  row: HTMLElement,
  game: () => Game | undefined,
  onDrag: (at?: Point) => void,
): void {
  const buttons = (): HTMLElement[] => [...row.children] as HTMLElement[];
  const pegOf = (event: Event): number =>
    buttons().findIndex((each) => each.contains(event.target as Node));
  let press: { event: PointerEvent; peg: string; mayScroll: boolean; isDrag?: boolean } | undefined;
  let hasDragged = false;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = row.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  row.onclick = (event) => {
    // A pointer's click, unlike a key's, may be the end of a drag.
    if (pegOf(event) >= 0 && !(hasDragged && event.detail > 0)) game()?.pick(LETTERS[pegOf(event)]);
  };

  row.onpointerdown = (event) => {
    if (event.button !== 0 || (press?.isDrag && row.hasPointerCapture(press.event.pointerId)))
      return;
    hasDragged = false;
    const mayScroll = event.pointerType === "touch" && !(event.target as Element).matches(".grip");
    press = pegOf(event) >= 0 ? { event, peg: LETTERS[pegOf(event)], mayScroll } : undefined;
  };

  row.onpointermove = (event) => {
    const current = game();
    if (press?.event.pointerId !== event.pointerId || !current || !event.buttons) return;
    const { peg, event: down } = press;
    if (!press.isDrag) {
      const across = Math.abs(event.clientX - down.clientX);
      const along = Math.abs(event.clientY - down.clientY);
      if ((press.mayScroll ? across - along : across + along) < DRAG_DISTANCE) return;
      // With a disk in hand from elsewhere, this is only an unsteady tap on its target.
      if ((current.held ?? peg) !== peg || !current.frame.position.includes(peg)) return;
      press.isDrag = hasDragged = true;
      row.setPointerCapture(event.pointerId);
      if (!current.held) current.pick(peg);
    }
    if (current.held === peg) onDrag(pointOf(event));
  };

  // Or else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  row.addEventListener("touchmove", (event) => {
    if (press?.isDrag && event.cancelable) event.preventDefault();
  });

  row.onpointerup = row.onpointercancel = (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    const { peg, isDrag } = press;
    press = undefined;
    if (!isDrag) return;
    const { x, y } = pointOf(event);
    const isOnBoard = event.type === "pointerup" && x >= 0 && x < 1 && y > -0.3 && y < 1.3;
    onDrag();
    if (game()?.held === peg)
      game()?.pick(isOnBoard ? LETTERS[Math.floor(x * buttons().length)] : peg);
  };

  row.onkeydown = (event) => {
    const { key } = event;
    const current = game();
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const pegs = buttons();
    const picked = /^\d$/.test(key) ? Number(key) - 1 : pegIndex(key.toUpperCase());
    const turn = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const focused = pegs.indexOf(focusedIn(row) as HTMLElement);
    if (pegs[picked]) {
      pegs[picked].focus();
      if (!event.repeat) current.pick(LETTERS[picked]);
    } else if (turn) {
      pegs.at((focused + turn) % pegs.length)?.focus();
    } else if (key === "Escape" && current.held) {
      current.putBack();
    } else {
      return;
    }
    event.preventDefault();
  };
}
