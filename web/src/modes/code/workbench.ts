// Code mode's code panel: the editor, the Run button, and what came of the run.
import type { Progress } from "../../runner/sandbox/runner.js";
import { button, icon, PLAY_ICON, showFace } from "../../ui/buttons.js";
import { div, html, setLabel, setText, span } from "../../ui/dom.js";
import type { View } from "../../views/view.js";
import { createHelp } from "../help/view.js";
import { Editor } from "./editor.js";
import type { CodeContext } from "./messages.js";
import { createNextLine } from "./next-line.js";
import { languageName, progressText, unrunnableLanguage, verdictRemark } from "./remarks.js";
import { earlierTextsControl, startAgainControl } from "./texts.js";
import { createTowers } from "./towers.js";

const STOP_ICON = "M7 7h10v10H7z";
/** A press so soon after the last is the second half of a double click, or of a double tap. */
const DOUBLE_PRESS_MS = 500;

/** A figure's views are rebuilt whenever an attribute changes. Its undo history outlasts that. */
const editors = new WeakMap<CodeContext, Editor>();

function editorOf(context: CodeContext): Editor {
  const { language } = context.session.setting.task;
  const kept = editors.get(context);
  if (kept?.language === language) return kept;
  const editor = new Editor(language, context.session.source, {
    onEdit: (text) => context.session.edit(text),
    onRun: () => context.session.run("user"),
    onOverflow: () => context.session.interrupt({ code: "too-long" }, "user"),
  });
  editors.set(context, editor);
  return editor;
}

/** Runs and stops. */
function runControl(context: CodeContext): View {
  const { say } = context;
  let last = { action: "", time: -Infinity };
  function press(): void {
    const action = context.session.progress ? "stop" : "run";
    if (action !== last.action && performance.now() - last.time < DOUBLE_PRESS_MS) return;
    last = { action, time: performance.now() };
    context.session[action]("user");
  }
  const root = button(
    press,
    span("", icon(PLAY_ICON), say("run")),
    span("", icon(STOP_ICON), say("program-stop")),
  );
  root.className = "primary toggle";
  const render = () => showFace(root, context.session.progress ? 1 : 0);
  return { root, render };
}

/** Only the download can be measured. The other stages have fixed places on the bar. */
function shareDone(progress: Progress): number {
  if (progress.stage === "download") return 0.1 + (0.6 * progress.done) / progress.total;
  return { prepare: 0.1, start: 0.7, run: 0.9 }[progress.stage];
}

function progressView(context: CodeContext): View {
  const root = div("progress");
  return {
    root,
    render() {
      const progress = context.session.preloading ?? context.session.progress;
      root.hidden = !progress;
      if (progress) root.style.scale = `${shareDone(progress)} 1`;
    },
  };
}

/** Outside the live region, as a screen reader is not to speak of it over the reader's typing. */
function preloadingView(context: CodeContext): View {
  const root = div("note preloading");
  return {
    root,
    render() {
      const { preloading, progress } = context.session;
      setText(root, preloading && !progress ? progressText(context, preloading) : "");
    },
  };
}

function editorView(context: CodeContext, editor: Editor): View {
  const { say } = context;
  const keys = html("p", { id: "editor-keys", class: "note keys" }, say("program-keys"));
  const root = div("editor", editor.root, keys);
  // A phone has no use for them, unless it has a keyboard.
  root.addEventListener(
    "keyup",
    ({ key }) => key === "Tab" && root.classList.add("has-keyboard"),
    true,
  );
  setLabel(editor.textarea, say("program-editor", { language: languageName(context) }));
  editor.textarea.setAttribute("aria-describedby", keys.id);
  /** What the line to blame was last marked for, and last scrolled to for. */
  let marked: unknown;
  let revealed: unknown;

  function render(): void {
    const { source, grading, isOutOfDate, isAtFailure, frame, timeline } = context.session;
    editor.text = source;
    editor.markCurrent(isOutOfDate ? undefined : frame.event?.stack.at(-1)?.line);
    if (isOutOfDate) {
      marked = undefined;
      return;
    }
    const { line, column } = (!unrunnableLanguage(context) && grading?.report.blame) || {};
    if (marked !== (grading ?? source)) editor.markGuilty(line ? { line, column } : undefined);
    marked = grading ?? source;
    const occasion = timeline.playback ? isAtFailure && frame : grading;
    if (occasion && occasion !== revealed) editor.revealGuilty();
    revealed = occasion;
  }

  return { root, render };
}

export function createWorkbench(context: CodeContext): View {
  const editor = editorOf(context);
  const text = editorView(context, editor);
  const nextLine = createNextLine(context);
  const progress = progressView(context);
  const tools = [
    runControl(context),
    preloadingView(context),
    createTowers(context),
    earlierTextsControl(context),
    startAgainControl(context),
  ];
  const help = createHelp(context, "", (source) => source.split("\n"));
  const outcome = div(
    "outcome",
    progress.root,
    div("tools", ...tools.map(({ root }) => root)),
    help.root,
  );
  const root = div("content workbench", text.root, nextLine.root, outcome);
  return {
    root,
    render() {
      root.classList.toggle("out-of-date", context.session.isOutOfDate);
      root.closest(".pane")?.classList.toggle("edited", context.session.isOutOfDate);
      root.classList.toggle("unjudged", context.session.grading?.report.verdict === "unclear");
      help.show(verdictRemark(context));
      for (const view of [progress, ...tools, nextLine, text]) view.render();
    },
  };
}
