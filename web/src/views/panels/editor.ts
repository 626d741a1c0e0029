// Write mode's code panel: the listing with blanks to fill, the Run button and the verdict.
import { Listing } from "../../listing/listing.js";
import type { Role } from "../../listing/signature.js";
import { BLANK, withChoice, withLinesSwapped } from "../../session/draft.js";
import type { Exercise } from "../../session/exercise.js";
import { button, enable, icon, iconButton } from "../../ui/buttons.js";
import { div, focusedIn, html } from "../../ui/dom.js";
import { verdict } from "../narration.js";
import { showRemark } from "../status.js";
import type { Context, Panel } from "../view.js";
import { showListing } from "./code.js";

/** The draft's steps as a listing. Each blank is a `select` for one character of the draft. */
function createForm(
  context: Context,
  draft: string,
  edit: (change: (draft: string) => string) => void,
) {
  const { say, settings } = context;
  const listing = new Listing<Node>(settings.code, settings.signature, say);
  const { n, from, to, spare } = listing.signature.names;
  const blanks = new Map<number, HTMLSelectElement>();

  function blank(at: number, label: string, choices: Record<string, string>): HTMLSelectElement {
    const options = [[BLANK, "?"], ...Object.entries(choices)].map(([value, text]) =>
      html("option", { value }, text),
    );
    const select = html("select", { "aria-label": label }, ...options);
    select.onchange = () => edit((current) => withChoice(current, at, select.value));
    blanks.set(at, select);
    return select;
  }

  const actions = {
    r: listing.fill(listing.language.skip, { nothing: say("code-skip") }).join(""),
    m: listing.move(from, to).join(""),
  };
  listing.open(blank(0, say("blank-base"), { 0: "0", 1: "1" }), [
    blank(1, say("blank-action"), actions),
  ]);
  const baseRow = listing.lines.findIndex(({ steps }) => steps.includes("base0"));
  const firstRow = listing.lines.length;

  for (const [line, { 0: text, index }] of [...draft.matchAll(/\.[^.]+/g)].entries()) {
    const isMove = text[1] === "m";
    let at = index + 2;
    const next = (role: Role): HTMLSelectElement =>
      blank(
        at++,
        say(isMove ? "blank-move" : "blank-call", {
          step: line + 1,
          name: listing.signature.names[role],
        }),
        role === "n" ? { 0: n, 1: `${n} - 1`, 2: `${n} - 2` } : { f: from, t: to, s: spare },
      );
    const parts = isMove
      ? listing.move(next("from"), next("to"))
      : listing.call({ n: next("n"), from: next("from"), to: next("to"), spare: next("spare") });
    listing.add(1, parts, `direct${line}`);
  }
  listing.close(0);

  const view = showListing(context, listing);
  for (const line of [0, 1, 2]) {
    const shift = (way: "up" | "down", upper: number): HTMLElement => {
      const swap = () => edit((current) => withLinesSwapped(current, upper));
      const made = iconButton(way, say(`step-${way}`, { step: line + 1 }), swap);
      enable(made, upper === 0 || upper === 1);
      return made;
    };
    view.rows[firstRow + line].append(shift("up", line - 1), shift("down", line));
  }
  return {
    ...view,
    blanks,
    rowOf: (line: number) => view.rows[line < 0 ? baseRow : firstRow + line],
  };
}

/** On a phone the board is below the fold, and `showBoard` brings it up for the run. */
export function createEditor(context: Context, showBoard: () => void): Panel {
  const exercise = () => context.session as Exercise | undefined;
  const edit = (change: (draft: string) => string): void => {
    const current = exercise();
    current?.edit(change(current.draft));
  };
  const orderOf = (draft: string): number => draft.indexOf(".m");
  let order = orderOf(context.settings.draft);
  let form = createForm(context, context.settings.draft, edit);

  const runAndShow = (): void => {
    exercise()?.run("user");
    if (exercise()?.review) showBoard();
  };
  const run = button(runAndShow, icon("play"), context.say("run"));
  run.className = "primary";
  const said = html("div", { role: "status" });
  const root = div("editor", form.root, div("verdict", run, said));

  /** The keyboard's focus follows a step that has changed places. */
  function reorder(draft: string): HTMLElement | undefined {
    const buttons = () => [...form.root.querySelectorAll("button")];
    const pressed = buttons().indexOf(focusedIn(form.root) as HTMLButtonElement);
    if (orderOf(draft) !== order) {
      const old = form.root;
      order = orderOf(draft);
      form = createForm(context, draft, edit);
      old.replaceWith(form.root);
    }
    return pressed < 0 ? undefined : buttons()[pressed + (pressed % 2 ? 2 : -2)];
  }

  let shown = "";
  return {
    root,
    render(session) {
      const { draft, review, lacksChoices } = session as Exercise;
      if (draft !== shown) reorder(draft)?.focus();
      shown = draft;
      for (const [at, select] of form.blanks) {
        select.value = draft[at];
        select.className = draft[at] === BLANK ? "blank" : "";
        select.setAttribute("aria-invalid", String(lacksChoices && draft[at] === BLANK));
      }
      const guilty = review?.blame && form.rowOf(review.blame.line);
      for (const row of form.rows) row.classList.toggle("guilty", row === guilty);
      form.render(session);
      showRemark(said, verdict(context, session as Exercise));
    },
  };
}
