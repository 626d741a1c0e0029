import { html, setText } from "../../ui/dom.js";
import type { Panel } from "../../views/view.js";
import style from "./output.css";

const messages = {
  "panel-output": "Output",
  "no-output": "What your program prints shows here.",
};

export const outputPanel: Panel<keyof typeof messages> = {
  name: "output",
  kind: "other",
  messages,
  style,
  height: () => 7,
  create(context) {
    const text = html("code");
    const label = context.say("panel-output");
    const box = { class: "content output", tabindex: 0, role: "group", "aria-label": label };
    return {
      root: html("div", box, text),
      unavailableReason: () =>
        context.session.printed === undefined ? context.say("no-output") : undefined,
      render: () => setText(text, context.session.printed ?? ""),
    };
  },
};
