import { Listing } from "../../listing/listing.js";
import { div, html, resize, setText, span } from "../../ui/dom.js";
import type { Context, Panel } from "../view.js";
import { argumentsOf, tint, whyNoCalls } from "./calls.js";

export function createStack(context: Context): Panel {
  const { say, settings } = context;
  const listing = new Listing("pseudocode", settings.signature, say);
  const list = html("ol");
  const empty = div("aside", say("no-calls"));
  const root = html(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": say("panel-stack") },
    list,
    empty,
  );
  const makeItem = () => html("li", {}, span("swatch"), html("code"), span("aside"));

  return {
    root,
    excuse: (session) => whyNoCalls(context, session),
    render(session) {
      const stack = session.frame.trace?.stack ?? [];
      for (const [depth, item] of resize(list, stack.length, makeItem).entries()) {
        const call = stack[depth];
        const doing =
          depth < stack.length - 1
            ? "call-waiting"
            : call.step < 0
              ? "call-begun"
              : call.branch === "base"
                ? "call-base"
                : "call-did";
        tint(item, call, session);
        setText(item.children[1], `${listing.call(argumentsOf(context, call)).join("")} `);
        setText(item.children[2], say(doing, { step: call.step + 1 }));
      }
      empty.hidden = stack.length > 0;
    },
  };
}
