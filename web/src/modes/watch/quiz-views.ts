// The status and the controls while the reader predicts.
import type { Peg } from "../../engine/types.js";
import { disksText } from "../../i18n/sentences.js";
import type { Role } from "../../timeline/calls.js";
import { button } from "../../ui/buttons.js";
import { div, html } from "../../ui/dom.js";
import { control, group, moveControl, resetControl } from "../../views/controls.js";
import { handRemark, playbackRemark, problemRemark } from "../../views/narration.js";
import { createScrubber } from "../../views/scrubber.js";
import type { Context, Remark, View } from "../../views/view.js";
import type { WatchKey } from "./messages.js";
import type { Quiz } from "./quiz.js";

type QuizContext = Context<WatchKey, Quiz>;

/** Answers a wrong prediction from the current call's own arguments. */
function correction({ say, session, listing, pegName }: QuizContext): string {
  const current = session.frame.event?.stack.at(-1)?.subtower;
  const { missed, upcoming } = session;
  const next = upcoming.subtower;
  if (!current || !next) return say("answer-wrong");
  const { names } = listing.signature;
  const nameOf = (peg: Peg): string =>
    names[peg === current.from ? "from" : peg === current.to ? "to" : "spare"];

  if (!missed?.role) {
    const [from, to] = [next.from, next.to].map(pegName);
    const disks = disksText(say, next.disks, next.parked);
    const [source, target] = [next.from, next.to].map(nameOf);
    return say("answer-wrong-move", { disks, source, target, from, to });
  }
  if (missed.role === "n") {
    const count = current.disks - next.disks;
    return say("answer-wrong-size", { count, name: names.n, value: current.disks });
  }
  const name = nameOf(missed.role === "spare" ? next.spares[0] : next[missed.role]);
  return say("answer-wrong-peg", { parameter: missed.name, name, value: missed.value });
}

export function quizRemark(context: QuizContext): Remark | undefined {
  const { say, session } = context;
  const { outcome, isOver, isAsking, score, frame, asksFor } = session;
  const first = problemRemark(context) ?? handRemark(context);
  if (first) return first;
  if (isOver && score.count > 0) return { text: say("answer-score", score), tone: "good" };
  if (!isAsking) return playbackRemark(context);
  if (outcome === "wrong") return { text: correction(context), tone: "bad" };
  if (outcome === "incomplete") return { text: say("ask-all") };
  const question = say(`ask-${asksFor}`, { call: frame.event?.stack.at(-1)?.text });
  return outcome
    ? { text: `${say("answer-right")} ${question}`, tone: "good" }
    : { text: question };
}

/** The next call, with a `select` for each argument. It takes the slider's place. */
function callChooser(context: QuizContext): View {
  const { say, listing, names, session } = context;
  const { name, order, names: parameters } = listing.signature;
  const sizes = Array.from({ length: session.puzzle.disks + 1 }, (_, size) => String(size));
  function createSelect(role: Role): HTMLSelectElement {
    const choices = (role === "n" ? sizes : names).map((value) => html("option", { value }, value));
    const label = say("answer-argument", { name: parameters[role] });
    const prompt = html("option", { value: "" }, parameters[role]);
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
  return {
    root: div(
      "chooser",
      html("code", {}, `${name}(`),
      ...selects,
      html("code", {}, ")"),
      check.root,
    ),
    render() {
      check.render();
      if (question !== context.session.timeline.end) for (const each of selects) each.value = "";
      question = context.session.timeline.end;
    },
  };
}

export function quizControls(context: QuizContext): View[] {
  const show = button(() => context.session.showAnswer("user"), context.say("show-me"));
  const hasBegun = () => context.session.score.count > 0 || context.session.timeline.end.step > 0n;
  return [
    context.session.asksFor === "call" ? callChooser(context) : createScrubber(context),
    resetControl(context, hasBegun),
    group(moveControl(context, "back"), moveControl(context, "forward")),
    control(show, () => context.session.isAsking),
  ];
}
