// Turns attributes into a session and a figure, and keeps the two in step.
import { readOptions, toTyped } from "../engine/options.js";
import type { Wasm } from "../engine/wasm.js";
import type { Messages } from "../i18n/english.js";
import { numbersIn } from "../i18n/numbers.js";
import { speaker } from "../i18n/say.js";
import { pegName } from "../i18n/sentences.js";
import type { EngineProblem, HanoiDetail, HanoiEventType } from "../session/events.js";
import { openSession } from "../session/open.js";
import { problemOf, refuse } from "../session/refusal.js";
import type { Session } from "../session/session.js";
import { Figure, showsCalls } from "../views/figure.js";
import type { Trouble } from "../views/narration.js";
import type { Context } from "../views/view.js";
import type { Attribute, Attributes } from "./attributes.js";
import { readSettings } from "./settings.js";

export interface Setup {
  attributes: Attributes;
  /** The attributes that were set since the last time, even to the same value. */
  touched: Set<Attribute>;
  lang: string;
  messages: Partial<Messages>;
  /** Absent while the engine is starting. */
  engine?: Wasm | EngineProblem;
}

export class Controller {
  readonly context = { names: [] as readonly string[] } as Context;
  readonly figure = new Figure(this.context);
  /** The last good session, and what it was made from. It outlives a bad attribute. */
  #session?: Session;
  #origin = "";
  #touched = new Set<Attribute>();
  #trouble = "";
  #visible = false;
  #hasEngine = false;
  #reportTimer?: number;

  constructor(private readonly emit: (type: HanoiEventType, detail: HanoiDetail) => void) {}

  set visible(visible: boolean) {
    this.#visible = visible;
    this.figure.board.visible = visible;
    if (this.#session) this.#session.clock.held = !visible || !this.context.session;
  }

  apply({ attributes, touched, lang, messages, engine }: Setup): void {
    const { context } = this;
    const { settings, problem } = readSettings(attributes);
    context.settings = settings;
    context.lang = lang;
    context.say = speaker(lang, messages);
    context.numbers = numbersIn(lang);
    context.name = (peg) => pegName(peg, context.names);
    context.session = undefined;
    for (const name of touched) this.#touched.add(name);

    let trouble: Trouble | undefined = engine && "code" in engine ? engine : problem;
    if (engine && !trouble) {
      try {
        context.session = this.#sessionFor(engine as Wasm, attributes);
      } catch (error) {
        trouble = problemOf<Trouble>(error);
      }
    }
    this.visible = this.#visible;
    this.figure.build(trouble);

    const { session } = context;
    if (session) {
      const wantsPlay = this.#touched.has("autoplay");
      this.#touched.clear();
      if (wantsPlay && settings.autoplay) session.play("solver");
    }
    // The rest of this task may yet put the attributes right. Only `ready` cannot wait to see.
    clearTimeout(this.#reportTimer);
    if (this.#hasEngine) this.#reportTimer = window.setTimeout(() => this.#report(trouble));
    else if (engine) this.#report(trouble);
    this.#hasEngine = Boolean(engine);
  }

  /** Progress is kept unless the puzzle, or what is to be done with it, has changed. */
  #sessionFor(wasm: Wasm, attributes: Attributes): Session {
    const { context } = this;
    const { settings } = context;
    const touched = this.#touched;
    const parsed = readOptions(
      wasm,
      toTyped((name) => attributes[name]),
    );
    if ("problem" in parsed) refuse(parsed.problem);
    context.names = parsed.names;

    const origin = JSON.stringify([
      parsed.spec,
      settings.mode,
      settings.mode === "watch" && settings.base,
    ]);
    const kept =
      origin === this.#origin && !touched.has("moves") && !touched.has("attempt") && this.#session;
    const audience = { render: () => this.render(), emit: this.emit };
    const session = kept || openSession(wasm, parsed, settings, audience);
    if (!kept || touched.has("step") || touched.has("frame"))
      session.place(attributes.step, attributes.frame);
    session.speed =
      this.#session && !touched.has("speed") && !touched.has("mode")
        ? this.#session.speed
        : settings.speed;
    session.showsCalls = showsCalls(settings);

    if (!kept) {
      if (this.#session) this.#session.clock.running = false;
      touched.add("autoplay");
    }
    this.#session = session;
    this.#origin = origin;
    return session;
  }

  render(): void {
    const { session } = this.context;
    if (session) this.figure.render(session);
  }

  /** Tells of each trouble once, however often the figure is rebuilt around it. */
  #report(problem: Trouble | undefined): void {
    const trouble = JSON.stringify(problem);
    const isNew = trouble !== this.#trouble;
    this.#trouble = trouble;
    if (!problem || !isNew) return;
    const { mode } = this.context.settings;
    this.emit("hanoi-problem", {
      mode,
      by: "script",
      assisted: false,
      position: null,
      step: "0",
      problem,
    });
  }
}
