import { type Call, type CallEvent, returnedCall } from "../../timeline/calls.js";
import { div, html, overlay, resize, setText, span } from "../../ui/dom.js";
import type { Context, Panel } from "../../views/view.js";
import { sampleCall, tint, whyNoCalls } from "../calls.js";
import style from "./stack.css";

// `{step}` is the number in the listing's margin.
const messages = {
  "panel-stack": "Call stack",
  "no-calls": "No call is open.",
  "call-begun": "just called",
  "call-waiting": "waiting on line {step}",
  "call-base": "base case",
  "call-at": "at line {step}",
  "call-did": "did line {step}",
  "call-returned": "returned {result}",
};

type Key = keyof typeof messages;

function activityOf({ kind, stack }: CallEvent, depth: number): Key {
  if (depth < stack.length - 1) return "call-waiting";
  if (kind === "enter") return "call-begun";
  if (kind === "line") return "call-at";
  return stack[depth].isBaseCase ? "call-base" : "call-did";
}

/** The open calls, and after them one that has just returned a value. */
function rowsOf({ say, session }: Context<Key>): [Call, string][] {
  const { event } = session.frame;
  if (!event) return [];
  const rows = event.stack.map((call, depth): [Call, string] => [
    call,
    // The top level is on no line where the grader made the call.
    call.line ? say(activityOf(event, depth), { step: call.line }) : "",
  ]);
  const left = returnedCall(event, session.timeline.calls);
  if (left?.result) rows.push([left, say("call-returned", { result: left.result })]);
  return rows;
}

/** A stack that may be deeper takes the room that there is, and scrolls. */
const MOST_UNSCROLLED = 5;

/** Unseen rows like those of the deepest stack, which wrap as they will. */
function roomForCalls(context: Context<Key>): HTMLElement {
  const { depth } = context.settings;
  const waiting = context.say("call-waiting", { step: context.listing.lines.length });
  const createRow = () =>
    div("call", span("swatch"), html("code", {}, sampleCall(context).text), span("text", waiting));
  const room = div("call-list unseen");
  resize(room, depth > MOST_UNSCROLLED ? 0 : depth, createRow);
  return room;
}

export const stackPanel: Panel<Key> = {
  name: "stack",
  kind: "stack",
  showsCalls: true,
  messages,
  style,
  height: ({ depth }) => (depth > MOST_UNSCROLLED ? 9.2 : 0),
  create(context) {
    const { say } = context;
    const list = html("ol", { class: "call-list" });
    const empty = div("note", say("no-calls"));
    const label = say("panel-stack");
    const box = { class: "calls", tabindex: 0, role: "group", "aria-label": label };
    const createItem = () =>
      html("li", { class: "call" }, span("swatch"), html("code"), span("text"));

    return {
      root: overlay(roomForCalls(context), html("div", box, list, empty)),
      unavailableReason: () => whyNoCalls(context),
      render() {
        const rows = rowsOf(context);
        for (const [at, item] of resize(list, rows.length, createItem).entries()) {
          const [call, activity] = rows[at];
          tint(item, call, context);
          setText(item.children[1], `${call.text} `);
          setText(item.children[2], activity);
        }
        empty.hidden = rows.length > 0;
        list.hidden = rows.length === 0;
      },
    };
  },
};
