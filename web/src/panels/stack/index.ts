import { type Call, type CallEvent, returnedCall } from "../../timeline/calls.js";
import { div, html, resize, setText, span } from "../../ui/dom.js";
import type { Context, Panel } from "../../views/view.js";
import { expectedDepth, tint, whyNoCalls } from "../calls.js";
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
    say(activityOf(event, depth), { step: call.line }),
  ]);
  const left = returnedCall(event, session.timeline.calls);
  if (left?.result) rows.push([left, say("call-returned", { result: left.result })]);
  return rows;
}

export const stackPanel: Panel<Key> = {
  name: "stack",
  kind: "stack",
  showsCalls: true,
  messages,
  style,
  height: (settings) => 2.2 + 1.4 * Math.min(Math.max(expectedDepth(settings), 3), 5),
  create(context) {
    const { say } = context;
    const list = html("ol");
    const empty = div("note", say("no-calls"));
    const label = say("panel-stack");
    const box = { class: "content calls", tabindex: 0, role: "group", "aria-label": label };
    const createItem = () => html("li", {}, span("swatch"), html("code"), span("text"));

    return {
      root: html("div", box, list, empty),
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
