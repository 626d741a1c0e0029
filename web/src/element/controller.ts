// Turns attributes into a session and a figure, and keeps the two in step.
import type { Wasm } from "../engine/wasm.js";
import { Figure } from "../figure/figure.js";
import { pegName } from "../i18n/sentences.js";
import { solverListing } from "../listing/solver-listing.js";
import type { EngineProblem, HanoiEventType, SessionDetail } from "../session/events.js";
import type { Session } from "../session/session.js";
import { problemOf } from "../timeline/problems.js";
import { setVariable } from "../ui/dom.js";
import type { ShownProblem } from "../views/narration.js";
import type { Context, DeferredMode, Mode, ModeOutline } from "../views/view.js";
import type { Attribute, Attributes } from "./attributes.js";
import { allMessages } from "./messages.js";
import { Sessions } from "./sessions.js";
import { readSettings } from "./settings.js";
import { speechOf } from "./speech.js";

export interface Setup {
  attributes: Attributes;
  /** The attributes that were set since the last time, even to the same value. */
  touched: Set<Attribute>;
  lang: string;
  messages: object;
  /** Absent while the engine is starting. */
  engine?: Wasm | EngineProblem;
}

const loadedModes = new Map<ModeOutline, Mode>();

export class Controller {
  readonly context = {} as Context<string>;
  readonly figure = new Figure(this.context);
  /** Absent until the engine has started, and while an attribute is bad. */
  session?: Session;
  /** A deferred mode's file, while it is on its way. */
  loading?: Promise<void>;
  private readonly sessions = new Sessions(this.context, {
    render: () => this.figure.render(),
    emit: (type, detail) => {
      if (type === "hanoi-change") this.sessions.remember();
      this.emit(type, detail);
    },
  });
  private readonly warned = new Set<string>();
  private loadProblem?: EngineProblem;
  private reported?: string;
  private reportTimer?: number;
  private isVisible = false;
  private hasEngine = false;

  constructor(
    private readonly emit: (type: HanoiEventType, detail: SessionDetail) => void,
    private readonly onLoaded: () => void,
  ) {
    const get = () => this.context.session?.pegNames ?? this.sessions.names;
    Object.defineProperty(this.context, "names", { get });
    this.context.pegName = (peg) => pegName(peg, this.context.names);
  }

  get visible(): boolean {
    return this.isVisible;
  }

  set visible(visible: boolean) {
    this.isVisible = visible;
    this.figure.board.visible = visible;
    // The context keeps the last good session, which must not play on under a bad attribute.
    if (this.context.session) this.context.session.clock.suspended = !visible || !this.session;
  }

  /** `show` is to lay the figure out, and to build it if it is wanted. */
  apply({ attributes, touched, lang, messages, engine }: Setup, show: () => void): void {
    const { context, figure } = this;
    const read = readSettings(attributes, (mode) => loadedModes.get(mode));
    const { settings } = read;
    const { mode } = settings;
    const speech = speechOf(lang, messages, settings, this.warned);
    Object.assign(context, speech, { settings, listing: solverListing(settings, speech.say) });
    figure.root.lang = speech.wordsLang;
    setVariable(figure.root, "direction", speech.direction);
    if (touched.has("mode")) this.loadProblem = undefined;
    for (const name of touched) this.sessions.touched.add(name);

    let problem: ShownProblem | undefined = engine && "code" in engine ? engine : read.problem;
    this.session = undefined;
    try {
      context.listing = mode.listing?.(settings, speech.say) ?? context.listing;
      if (!problem && "load" in mode) problem = this.load(mode as DeferredMode);
      else if (!problem && engine) {
        this.session = context.session = this.sessions.update(engine as Wasm, mode as Mode);
        context.mode = mode as Mode;
      }
    } catch (error) {
      // Until the engine has started, the page may still be arriving.
      if (engine) problem ??= problemOf(error);
    }
    this.visible = this.isVisible;
    figure.configure(problem);
    show();

    if (this.session) {
      const wantsPlay = this.sessions.touched.has("autoplay");
      this.sessions.touched.clear();
      if (wantsPlay && settings.autoplay) this.session.play("solver");
    }
    // The rest of this task may yet put the attributes right. Only `ready` cannot wait to see.
    clearTimeout(this.reportTimer);
    if (this.hasEngine) this.reportTimer = window.setTimeout(() => this.report(problem));
    else if (engine) this.report(problem);
    this.hasEngine = Boolean(engine);
  }

  /** Starts to load a mode. Returns the problem, if it has been tried in vain. */
  private load(mode: DeferredMode): EngineProblem | undefined {
    if (this.loadProblem || this.loading) return this.loadProblem;
    const keep = (loaded: Mode): void => {
      loadedModes.set(mode, loaded);
      Object.assign(allMessages, loaded.messages);
    };
    const fail = ({ problem }: { problem: EngineProblem }): void => {
      this.loadProblem = problem;
    };
    this.loading = mode
      .load()
      .then(keep, fail)
      .then(() => {
        this.loading = undefined;
        this.onLoaded();
      });
    return undefined;
  }

  /** Fires each problem once, however often the figure is rebuilt around it. */
  private report(problem: ShownProblem | undefined): void {
    const text = JSON.stringify(problem);
    const isNew = text !== this.reported;
    this.reported = text;
    if (!problem || !isNew) return;
    const nowhere = { position: null, step: "0", line: null, stack: [] };
    this.emit("hanoi-problem", { by: "script", assisted: false, ...nowhere, problem });
  }
}
