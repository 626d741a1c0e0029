// The status and the controls while the reader predicts.
import { inOrder } from "../../i18n/direction.js";
import type { Role } from "../../timeline/calls.js";
import { button, enable, iconButton, showFace } from "../../ui/buttons.js";
import { div, html, span } from "../../ui/dom.js";
import { control, group, resetControl, stepControls } from "../../views/controls.js";
import { handRemark, playbackRemark, problemRemark } from "../../views/narration.js";
import { createScrubber } from "../../views/scrubber.js";
import { asCode } from "../../views/status.js";
import type { Remark, View } from "../../views/view.js";
import { type QuizContext, reasonFor } from "./reasons.js";

/** What is asked now, or how it all went. */
function promptText({ say, session }: QuizContext): string {
  const { isOver, isAsking, score, frame, asksFor, answered } = session;
  if (isOver && score.count > 0) return say("answer-score", score);
  if (!isAsking) return "";
  const open = frame.event?.stack ?? [];
  // Without this, a caller's second question reads as its first one over again.
  const hasReturned = asksFor === "call" && answered?.answer.event?.stack[open.length];
  return say(hasReturned ? "ask-next-call" : `ask-${asksFor}`, {
    call: asCode(open.at(-1)?.text ?? ""),
  });
}

export function quizRemark(context: QuizContext): Remark | undefined {
  const { say, session } = context;
  const { answered, isOver, lacksChoices } = session;
  const first = problemRemark(context) ?? handRemark(context);
  if (first) return first;
  if (lacksChoices) return { text: say("ask-all") };
  const reason = answered ? reasonFor(context, answered).trim() : "";
  if (answered?.outcome === "wrong") return { text: reason, tone: "bad" };
  const praise = answered?.outcome === "right" ? say("answer-right") : "";
  const text = `${praise} ${reason} ${promptText(context)}`.trim();
  return text ? { text, tone: praise || isOver ? "good" : undefined } : playbackRemark(context);
}

/** The next call, with a `select` for each argument, and the button that checks them. */
function callChooser(context: QuizContext): View[] {
  const { say, listing, names, session } = context;
  const { name, order, names: parameters } = listing.signature;
  const sizes = Array.from({ length: session.puzzle.disks + 1 }, (_, size) => String(size));
  function createSelect(role: Role): HTMLSelectElement {
    const choices = (role === "n" ? sizes : names).map((value) => html("option", { value }, value));
    const label = say("answer-argument", { name: parameters[role] });
    const prompt = html("option", { value: "" }, inOrder(`${parameters[role]}?`));
    return html("select", { "aria-label": label }, prompt, ...choices);
  }
  // Several spare pegs follow from the others.
  const roles = order.filter((role) => role !== "spare" || names.length === 3);
  const selects = roles.map(createSelect);
  const answer = (): void =>
    context.session.answerCall(
      Object.fromEntries(roles.map((role, at) => [role, selects[at].value])),
    );
  const check = control(button(answer, say("answer")), () => context.session.isAsking);
  check.root.className = "primary";
  let question = session.timeline.end;
  function render(): void {
    if (question !== context.session.timeline.end) for (const each of selects) each.value = "";
    question = context.session.timeline.end;
  }
  const root = div("chooser", html("code", {}, inOrder(`${name}(`), ...selects, ")"));
  return [{ root, render }, check];
}

/** Shows the answer; or, away from the question, returns to it. */
function goOnControl(context: QuizContext): View {
  const { say } = context;
  const goOn = () => context.session.goOn("user");
  const root = button(goOn, span("", say("continue")), span("", say("show-me")));
  root.className = "toggle";
  return {
    root,
    render() {
      showFace(root, Number(context.session.atEnd));
      enable(root, !context.session.isOver);
    },
  };
}

export function quizControls(context: QuizContext): View[] {
  const hasBegun = () => Boolean(context.session.state.score || context.session.state.step);
  const [first, ...last] =
    context.session.asksFor === "call" ? callChooser(context) : [createScrubber(context)];
  return [
    first,
    group(
      resetControl(context, iconButton, hasBegun),
      ...stepControls(context, iconButton, (forwards) => context.session.step(forwards, "user")),
    ),
    group(goOnControl(context), ...last),
  ];
}
