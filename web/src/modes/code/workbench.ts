// Code mode's code panel: the editor, the Run button, and what came of the run.
import type { Progress } from "../../runner/sandbox/runner.js";
import { button, icon, iconButton, nameButton, PLAY_ICON } from "../../ui/buttons.js";
import { div, html, setLabel, span } from "../../ui/dom.js";
import { showRemark } from "../../views/status.js";
import type { View } from "../../views/view.js";
import { Editor } from "./editor.js";
import type { CodeContext } from "./messages.js";
import { languageName, verdictRemark } from "./remarks.js";
import { firstSource } from "./starters.js";
import { createTowers } from "./towers.js";

const ICONS = { stop: "M7 7h10v10H7z", startAgain: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5" };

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

/** Runs and stops. Both faces are laid out, one hidden, so that the button keeps its width. */
function runControl(context: CodeContext): View {
  const { say } = context;
  const root = button(
    () => context.session[context.session.progress ? "stop" : "run"]("user"),
    span("when-still", icon(PLAY_ICON), say("run")),
    span("when-running", icon(ICONS.stop), say("program-stop")),
  );
  root.className = "primary toggle";
  const render = () => root.classList.toggle("running", Boolean(context.session.progress));
  return { root, render };
}

/** With `remember`, no reload brings the author's text back. A second press undoes the first. */
function startAgainControl(context: CodeContext, editor: Editor): View {
  const { say, settings } = context;
  const first = firstSource(settings.attributes, editor.language);
  let replaced: string | undefined;
  const root = iconButton(ICONS.startAgain, "", () => {
    const { source } = context.session;
    const next = replaced ?? first;
    replaced = replaced === undefined ? source : undefined;
    editor.text = next;
  });
  root.classList.add("start-again");
  return {
    root,
    render() {
      const isFirst = context.session.source === first;
      if (!isFirst) replaced = undefined;
      root.hidden =
        settings.attributes.remember === undefined || (isFirst && replaced === undefined);
      root.classList.toggle("reversed", isFirst);
      nameButton(root, say(isFirst ? "program-bring-back" : "program-start-again"));
    },
  };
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
      const { progress } = context.session;
      root.hidden = !progress;
      if (progress) root.style.scale = `${shareDone(progress)} 1`;
    },
  };
}

function editorView(context: CodeContext, editor: Editor): View {
  const { say } = context;
  const keys = html("p", { id: "editor-keys", hidden: "" }, say("program-keys"));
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
    const { line, column } = grading?.report.blame ?? {};
    if (marked !== (grading ?? source)) editor.markGuilty(line ? { line, column } : undefined);
    marked = grading ?? source;
    const occasion = timeline.playback ? isAtFailure && frame : grading;
    if (occasion && occasion !== revealed) editor.revealGuilty();
    revealed = occasion;
  }

  return { root: div("editor", editor.root, keys), render };
}

export function createWorkbench(context: CodeContext): View {
  const editor = editorOf(context);
  const text = editorView(context, editor);
  const progress = progressView(context);
  const tools = [runControl(context), createTowers(context), startAgainControl(context, editor)];
  const said = html("div", { role: "status", tabindex: 0 });
  const outcome = div(
    "outcome",
    progress.root,
    div("tools", ...tools.map(({ root }) => root)),
    said,
  );
  const root = div("content workbench", text.root, outcome);
  return {
    root,
    render() {
      root.classList.toggle("out-of-date", context.session.isOutOfDate);
      showRemark(said, verdictRemark(context));
      for (const view of [progress, ...tools, text]) view.render();
    },
  };
}
