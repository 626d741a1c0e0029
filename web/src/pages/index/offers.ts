// What the page suggests, above the board: the lesson to a newcomer, and a next step after each success.
import type { Attributes } from "../../element/attributes.js";
import { DRIVER } from "../../element/internals.js";
import { MOST_DISKS } from "../../engine/notation.js";
import type { Program } from "../../modes/code/program.js";
import { button } from "../../ui/buttons.js";
import { html } from "../../ui/dom.js";
import type { Context } from "../../views/view.js";
import { currentTower, find } from "../dom.js";
import { sayOfSite } from "../language.js";
import { store, stored } from "../storage.js";
import { towerCaption } from "./caption.js";
import { gesturesAsCode, threeGestures, wereMade } from "./gestures.js";
import { isWriting, type Modes } from "./modes.js";
import { modeOf, PROGRESS, withOption, without } from "./state.js";

/** A taller tower leaves no room above it, and is no newcomer's. */
const MOST_DISKS_INVITED = 8;

/** A success is known only once its run has played, and a function has the same lines for any tower. */
const MOST_DISKS_WRITTEN = 3;

const lessonLink = (text: string, step = ""): HTMLElement =>
  html("a", { href: `tutorial.html${step}` }, text);

const hasSeenLesson = (): boolean => stored("local", "lesson") !== undefined;

function hasSucceeded({ session, mode }: Context): boolean {
  if (!session.solved || session.frame.step === 0n) return false;
  // One tower may be solved by a program that fails on the next.
  const { grading, isOutOfDate } = session as Program;
  return mode.name !== "code" || (grading?.report.verdict === "correct" && !isOutOfDate);
}

/** `open` starts anew with a state, and Back returns from it. Returns what shows the offers afresh. */
export function listenForOffers(modes: Modes, open: (state: Attributes) => void): () => void {
  const box = find("#offers");
  const state = (): Attributes => currentTower().state;
  /** The last that was seen unsolved. One that Back or a link opens may be solved from the start. */
  let unsolvedSession: Context["session"] | undefined;

  function offer(text: string, next: () => Attributes): HTMLElement {
    return button(() => {
      open(next());
      // The button goes, and would take the keyboard's focus with it.
      queueMicrotask(() => find("#skip").click());
    }, text);
  }

  const switchTo = (activity: string) => () => modes.switch(state(), activity);

  function toBlanks({ session }: Context): Attributes {
    const next = modes.switch(state(), "write");
    const isTall = session.puzzle.disks > MOST_DISKS_WRITTEN;
    return isTall ? withOption(next, "disks", String(MOST_DISKS_WRITTEN)) : next;
  }

  /** What has just been solved may now be carried. */
  function tallerTower({ session, settings }: Context): HTMLElement[] {
    const count = session.puzzle.disks;
    if (count >= MOST_DISKS) return [];
    const carry = count > 1 ? String(count) : undefined;
    const isNew = carry && settings.carry === 1;
    const text = sayOfSite(isNew ? "next-carry" : "next-taller", { count, taller: count + 1 });
    return [offer(text, () => ({ ...withOption(state(), "disks", String(count + 1)), carry }))];
  }

  function afterGame(context: Context): HTMLElement[] {
    const gestures = threeGestures(context);
    const taller = tallerTower(context);
    if (!gestures)
      return hasSeenLesson() ? taller : [...taller, lessonLink(sayOfSite("invitation"))];
    if (!wereMade(gestures, state()))
      return [offer(sayOfSite("next-again"), () => without(state(), PROGRESS)), ...taller];
    const watch = offer(sayOfSite("next-watch"), switchTo("watch"));
    return [gesturesAsCode(gestures, context), watch, ...taller];
  }

  function afterSuccess(context: Context): HTMLElement[] {
    const mode = modeOf(state());
    if (mode === "watch") return [offer(sayOfSite("next-blanks"), () => toBlanks(context))];
    if (mode === "write") return [offer(sayOfSite("next-python"), switchTo("python"))];
    if (mode === "code") return [lessonLink(sayOfSite("next-variation"), "#variation")];
    store("local", "has-solved", true);
    return afterGame(context);
  }

  /** They leave with the first disk that is lifted. */
  function beforeGame(context: Context): HTMLElement[] {
    const { mode, session, settings } = context;
    if (mode.name !== "play" || !session.atStart || session.hand?.held) return [];
    if (settings.panels.length > 0 || session.puzzle.disks > MOST_DISKS_INVITED) return [];
    if (threeGestures(context)) return [html("p", {}, sayOfSite("gestures-ask"))];
    const isNewcomer = !hasSeenLesson() && !stored("local", "has-solved");
    return isNewcomer ? [lessonLink(sayOfSite("invitation"))] : [];
  }

  function beforeSuccess(context: Context): HTMLElement[] {
    return isWriting(context.mode.name) ? towerCaption(context) : beforeGame(context);
  }

  function show(): void {
    const { session, controller } = currentTower()[DRIVER];
    const { context } = controller;
    const isSuccess = session !== undefined && hasSucceeded(context);
    const offers = session ? (isSuccess ? afterSuccess : beforeSuccess)(context) : [];
    if (!isSuccess) unsolvedSession = session;
    // Equal offers are left alone, as one may have the focus, and a screen reader would repeat them.
    if (offers.map(({ outerHTML }) => outerHTML).join("") !== box.innerHTML)
      box.replaceChildren(...offers);
    document.body.classList.toggle("shows-gestures", box.querySelector(".gestures") !== null);
    document.body.classList.toggle("just-solved", isSuccess && session === unsolvedSession);
    box.classList.toggle("success", isSuccess);
    box.classList.toggle("clear-of-first-peg", isSuccess && session.puzzle.goal.startsWith("A"));
  }

  for (const type of ["hanoi-change", "page-language"]) addEventListener(type, show);
  return () => currentTower().ready.then(show, () => {});
}
