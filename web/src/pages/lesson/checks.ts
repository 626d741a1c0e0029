// Whether a step was done. It uses only what the element offers to any page.
import type { HanoiTower } from "../../element/index.js";
import { find } from "../dom.js";

/** Hears that the reader has done a step, or has finished it in a way that does not count. */
export type OnAttempt = (step: HTMLElement, isDone: boolean) => void;

const MOVES_OF_FIVE_DISKS = 31;

/** What a step asks for besides a solved figure. */
const DEMANDS: Record<string, (state: HanoiTower["state"]) => boolean> = {
  // Each move or carried tower is one word of `moves`, such as "AB3".
  carry: ({ moves }) => moves.match(/[A-C]{2}/g)?.length === 3,
  // "0/6" is no answer right at the first try.
  predict: ({ score = "0" }) => !score.startsWith("0"),
};

export const figureOf = (step: Element): HanoiTower =>
  step.querySelector(":scope > hanoi-tower") as HanoiTower;

/** Each button runs one line. Its value is the number of moves made once that line is done. */
function listenToLines(): void {
  const figure = figureOf(find("#function"));
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("#lines button")];
  function markNext(made: number): void {
    const next = buttons.find(({ value }) => Number(value) > made);
    for (const button of buttons) {
      button.classList.toggle("primary", button === next);
      button.disabled = Number(button.value) > Number(next?.value);
    }
  }
  for (const [at, button] of buttons.entries()) {
    button.onclick = () => {
      figure.reset();
      for (let line = 0; line <= at; line++) figure.stepOver();
    };
  }
  figure.addEventListener("hanoi-change", ({ detail }) => markNext(Number(detail.step)));
  markNext(0);
}

function listenToCount(onAttempt: OnAttempt): void {
  const step = find("#count");
  find("#count form").onsubmit = (event) => {
    event.preventDefault();
    const isRight = find<HTMLInputElement>("#moves").valueAsNumber === MOVES_OF_FIVE_DISKS;
    if (isRight) figureOf(step).play();
    onAttempt(step, isRight);
  };
}

export function listenToSteps(steps: HTMLElement[], onAttempt: OnAttempt): void {
  for (const step of steps) {
    const figure = figureOf(step);
    figure.addEventListener("hanoi-solved", ({ detail: { mode, by } }) => {
      const isOwnWork = mode !== "play" || by !== "solver";
      onAttempt(step, isOwnWork && (DEMANDS[step.id]?.(figure.state) ?? true));
    });
  }
  listenToLines();
  listenToCount(onAttempt);
}
