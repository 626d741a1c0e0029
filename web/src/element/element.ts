// <hanoi-tower>: attributes, properties, methods and lifetime.
import type { Position } from "../engine/types.js";
import { loadWasm, type Wasm } from "../engine/wasm.js";
import type { Messages } from "../i18n/english.js";
import type { EngineProblem } from "../session/events.js";
import { Game } from "../session/game.js";
import { problemOf, refuse } from "../session/refusal.js";
import type { Session } from "../session/session.js";
import { tokens } from "../timeline/route-text.js";
import { ATTRIBUTES, type Attribute, type Attributes } from "./attributes.js";
import { Controller } from "./controller.js";
import { keepKeys, languageOf, watch } from "./guest.js";
import { type MirroredAttributes, mirrorAttributes } from "./properties.js";
import { adoptStyle } from "./style.js";

/** On a server there is no HTMLElement, and importing this must not throw. */
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & MirroredAttributes;

export class HanoiTower extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  static {
    mirrorAttributes(HanoiTower.prototype);
  }

  /** Settles when the engine has started and the attributes have been read. */
  readonly ready: Promise<void>;

  readonly #controller = new Controller((type, detail) => {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  });
  #engine?: Wasm | EngineProblem;
  #messages: Partial<Messages> = {};
  #touched = new Set<Attribute>();
  #isStale = false;
  #queue: (() => void)[] = [];
  #watching?: AbortController;

  constructor() {
    super();
    const { root } = this.#controller.figure;
    const shadow = this.attachShadow({ mode: "open" });
    adoptStyle(shadow);
    shadow.append(root);
    keepKeys(root);
    this.ready = this.#start();
    // The element itself shows the failure, so a page need not listen for it.
    this.ready.catch(() => {});
  }

  /** Null before `ready`, and while an attribute is bad. */
  get position(): Position | null {
    return this.#session?.frame.position ?? null;
  }

  /** The attributes that would bring back what is on screen. */
  get state(): Record<string, string> {
    const session = this.#session;
    const state: Record<string, string> = { ...this.#attributes, ...session?.state };
    if (session && session.speed !== this.#controller.context.settings.speed)
      state.speed = String(session.speed);
    for (const [name, value] of Object.entries(session?.state ?? {}))
      if (!value) delete state[name];
    return state;
  }

  /** Wording to use in place of the English. */
  get messages(): Partial<Messages> {
    return this.#messages;
  }

  set messages(messages: Partial<Messages> | null) {
    this.#messages = messages ?? {};
    this.#invalidate();
  }

  /** Makes a move in play mode: "AC", or "2:AC" to name the disk. */
  move(move: string): void {
    this.#act((session) => {
      const facts = { option: "move", value: String(move) };
      const refuseText = (): never => refuse({ code: "bad-move", ...facts });
      try {
        if (!(session instanceof Game)) refuse({ code: "not-playing", ...facts });
        const [asked, ...more] = tokens(facts.value, refuseText);
        session.move(
          typeof asked === "object" && more.length === 0 ? asked : refuseText(),
          "script",
        );
      } catch (error) {
        session.refuse(problemOf(error), "script");
      }
    });
  }

  undo(): void {
    this.#act((session) => session.step(-1n, "script"));
  }

  redo(): void {
    this.#act((session) => session.step(1n, "script"));
  }

  /** Goes to the position after so many moves. */
  seek(moves: bigint | number | string): void {
    this.#act((session) => session.seek(String(moves), "script"));
  }

  /** Plays on; in play mode, solves from here; in write mode, runs the attempt. */
  play(): void {
    this.#act((session) => session.play("script"));
  }

  pause(): void {
    this.#act((session) => session.pause("script"));
  }

  reset(): void {
    this.#act((session) => session.reset("script"));
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined hide its accessors.
    for (const name of [...ATTRIBUTES, "messages"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // For JupyterLab's shortcuts and reveal.js's swipes, which no stopped event would hold back.
    this.setAttribute("data-lm-suppress-shortcuts", "true");
    this.toggleAttribute("data-prevent-swipe", true);

    const controller = this.#controller;
    const { board } = controller.figure;
    const onLanguage = (): void => {
      if (languageOf(this) !== controller.context.lang) this.#invalidate();
    };
    onLanguage();
    // Laid out at once, so that the page around it does not shift later.
    if (!this.#engine) this.#flush();
    this.#watching?.abort();
    this.#watching = new AbortController();
    const hooks = {
      onLanguage,
      onVisible(visible: boolean) {
        controller.visible = visible;
      },
      onResize() {
        controller.render();
        board.refit();
      },
      onPrint: () => board.refit(true),
    };
    watch(this, hooks, this.#watching.signal);
  }

  disconnectedCallback(): void {
    this.#watching?.abort();
  }

  attributeChangedCallback(name: Attribute): void {
    this.#touched.add(name);
    this.#invalidate();
  }

  get #attributes(): Attributes {
    const present = ATTRIBUTES.filter((name) => this.hasAttribute(name));
    return Object.fromEntries(present.map((name) => [name, this.getAttribute(name)]));
  }

  get #session(): Session | undefined {
    this.#flush();
    return this.#controller.context.session;
  }

  async #start(): Promise<void> {
    try {
      this.#engine = await loadWasm();
    } catch (error) {
      const isCapable = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;
      this.#engine = { code: isCapable ? "wasm-refused" : "old-browser" };
      throw error;
    } finally {
      this.#isStale = true;
      this.#flush();
      for (const action of this.#queue.splice(0)) action();
    }
  }

  #act(action: (session: Session) => void): void {
    if (!this.#engine) this.#queue.push(() => this.#act(action));
    else if (this.#session) action(this.#session);
  }

  /** Changes wait for the script that makes them to finish, so that they are judged together. */
  #invalidate(): void {
    this.#isStale = true;
    queueMicrotask(() => this.#flush());
  }

  #flush(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const touched = this.#touched;
    this.#touched = new Set();
    const setup = { attributes: this.#attributes, touched, lang: languageOf(this) };
    this.#controller.apply({ ...setup, messages: this.#messages, engine: this.#engine });
  }
}
