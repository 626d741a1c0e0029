// Code mode: the learner's own program is run, judged and stepped through. This is code/mode.js.
import editorStyle from "prism-code-editor/layout.css";
import type { Playback } from "../../engine/grade.js";
import { plainPuzzle } from "../../engine/plain.js";
import { pegName } from "../../i18n/sentences.js";
import { programMessages } from "../../runner/messages.js";
import type { SessionListener } from "../../session/events.js";
import { oneOf } from "../../timeline/problems.js";
import { createRoute } from "../../timeline/route.js";
import { playbackControls } from "../../views/controls.js";
import type { Mode, Panel } from "../../views/view.js";
import { textbookWay } from "../tower.js";
import style from "./code.css";
import { type CodeContext, type CodeKey, messages } from "./messages.js";
import { codeOutline } from "./outline.js";
import { createOutput } from "./output.js";
import { Program, type Setting } from "./program.js";
import { recordedRun } from "./recorded-run.js";
import { momentRemark } from "./remarks.js";
import { firstSource } from "./starters.js";
import { createWorkbench } from "./workbench.js";

const { load: _, ownPanels = [], extraPanels = [], ...outline } = codeOutline;

const workbenchPanel: Panel = {
  ...ownPanels[0],
  create: (context) => createWorkbench(context as CodeContext),
};

const outputPanel: Panel = {
  ...extraPanels[0],
  showsCalls: false,
  create: (context) => createOutput(context as CodeContext),
};

/** Each figure's last session. A figure has one listener for all of its life. */
const lastPrograms = new WeakMap<SessionListener, Program>();

export const codeMode: Mode<CodeKey, Program> = {
  ...outline,
  messages: { ...outline.messages, ...programMessages, ...messages },
  deferredStyle: editorStyle + style,
  ownPanels: [workbenchPanel],
  extraPanels: [outputPanel],
  identity: ({ code }) => code,
  remembers: { attributes: ["source"], suitsAnyPuzzle: true },

  open({ wasm, parsed, puzzle, attributes, naming, listener }, { code }) {
    const language = oneOf("code", code, ["python", "javascript"] as const);
    const way = textbookWay(puzzle, "mode", "code");
    const { say } = naming as CodeContext;
    // A program chooses its own pegs, unless the author has.
    const from = (attributes.from ?? attributes.start) && pegName(way.from, parsed.names);
    const to = (attributes.to ?? attributes.goal) && pegName(way.to, parsed.names);

    function timelineOf(playback: Playback) {
      const { start, goal, names } = playback;
      const tower = plainPuzzle(wasm, { ...parsed, names, spec: { ...parsed.spec, start, goal } });
      return recordedRun(tower, playback, say("program-top-level"));
    }
    const task = { language, from: from || undefined, to: to || undefined };
    const setting: Setting = { task, untouched: createRoute(puzzle), timelineOf };
    const program = new Program(firstSource(attributes, language), setting, listener);
    const last = lastPrograms.get(listener);
    if (last) program.inherit(last, last.setting.untouched.puzzle.disks === puzzle.disks);
    lastPrograms.set(listener, program);
    return program;
  },

  controls: (context) => playbackControls(context, () => "playback" in context.session.timeline),
  status: momentRemark,
  whyNoCalls: ({ say, session }) => say(session.grading ? "program-no-run" : "program-needs-run"),
};
