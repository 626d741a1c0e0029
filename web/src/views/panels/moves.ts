// A window on the list of moves, around the current one.

import { moveText } from "../../i18n/sentences.js";
import { after } from "../../timeline/timeline.js";
import { button, enable } from "../../ui/buttons.js";
import { div, html, resize, setText, span } from "../../ui/dom.js";
import { copyText, downloadText } from "../../ui/export.js";
import type { Context, Panel } from "../view.js";

const ROWS = 7;
const MOST_EXPORTED = 100_000;

export function createMoves(context: Context): Panel {
  const { say, numbers } = context;
  const rows = div("rows");
  const empty = div("aside", say("no-moves"));
  const fallback = html("textarea", {
    readonly: "",
    hidden: "",
    "aria-label": say("select-to-copy"),
  });
  const limit = say("export-limit", { count: MOST_EXPORTED });
  const note = html("span", { class: "aside", role: "status" }, limit);
  let first = 0n;

  async function hand(
    over: (text: string) => boolean | Promise<boolean>,
    success: string,
  ): Promise<void> {
    const moves = context.session?.timeline.moves(0n, MOST_EXPORTED) ?? [];
    const text = Array.from(moves, (move) => `${moveText(say, move, context.names)}\n`).join("");
    const hasWorked = await over(text);
    if (hasWorked) return setText(note, success);
    setText(note, say("select-to-copy"));
    fallback.hidden = false;
    fallback.value = text;
    fallback.focus();
    fallback.select();
  }

  const copy = button(() => hand(copyText, say("copied")), say("copy"));
  const download = button(
    () => hand((text) => downloadText(text, "moves.txt", "text/plain"), limit),
    say("download"),
  );
  const makeRow = (at: number): HTMLElement =>
    button(
      () => context.session?.jump(after(first + BigInt(at + 1)), "user"),
      span("number aside"),
      span(""),
    );

  return {
    root: div("", div("move-list", rows, empty, fallback), div("group", copy, download, note)),
    render({ timeline, frame: { step } }) {
      const length = timeline.end.step;
      const centred = step - BigInt((ROWS + 1) / 2);
      const latest = length - BigInt(ROWS);
      first = centred < latest ? centred : latest;
      if (first < 0n) first = 0n;
      const moves = [...timeline.moves(first, ROWS)];
      for (const [at, row] of resize(rows, moves.length, makeRow).entries()) {
        const number = first + BigInt(at + 1);
        row.setAttribute("aria-current", number === step ? "step" : "false");
        setText(row.children[0], `${numbers.exact(number)} `);
        setText(row.children[1], moveText(say, moves[at], context.names));
      }
      for (const each of [copy, download]) enable(each, length > 0n && length <= MOST_EXPORTED);
      empty.hidden = length > 0n;
      fallback.hidden = true;
      setText(note, limit);
    },
  };
}
