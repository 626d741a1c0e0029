// All the views, arranged. The board and the status line last as long as the element; the
// controls and panels are built afresh when the settings change.
import type { Session } from "../session/session.js";
import { div, focusedIn, html, setText } from "../ui/dom.js";
import { Board } from "./board/board.js";
import { createControls } from "./controls.js";
import { type Trouble, troubleText } from "./narration.js";
import { createCode } from "./panels/code.js";
import { createEditor } from "./panels/editor.js";
import { createMap } from "./panels/map.js";
import { createMoves } from "./panels/moves.js";
import { createStack } from "./panels/stack.js";
import { createTree } from "./panels/tree.js";
import { createStatus } from "./status.js";
import type { Context, PanelName, Settings, View } from "./view.js";

const PANEL_MAKERS = {
  code: createCode,
  stack: createStack,
  tree: createTree,
  moves: createMoves,
  map: createMap,
};

export const showsCalls = ({ panels }: Settings): boolean =>
  panels.some((name) => name !== "moves" && name !== "map");

/** A panel under its title. One that does not apply keeps its place, and says why. */
function framed(context: Context, name: PanelName, showBoard: () => void): View {
  const isEditor = name === "code" && context.settings.mode === "write";
  const panel = isEditor ? createEditor(context, showBoard) : PANEL_MAKERS[name](context);
  const title = context.say(`panel-${name}`);
  const excuse = div("excuse aside");
  const attributes = {
    part: name,
    class: `panel ${name}-panel`,
    role: "group",
    "aria-label": title,
  };
  return {
    root: html("div", attributes, div("title aside", title), panel.root, excuse),
    render(session) {
      const reason = panel.excuse?.(session);
      setText(excuse, reason ?? "");
      panel.root.classList.toggle("unseen", Boolean(reason));
      if (!reason) panel.render(session);
    },
  };
}

export class Figure {
  readonly board: Board;
  readonly root: HTMLElement;
  readonly #status: ReturnType<typeof createStatus>;
  readonly #main: HTMLElement;
  readonly #side = div("side");
  readonly #below = div("below");
  #views: View[] = [];

  constructor(private readonly context: Context) {
    this.board = new Board(context);
    this.#status = createStatus(context);
    this.#main = div("main", this.board.root, this.#status.root);
    this.root = div("", div("top", this.#main), this.#below);
  }

  /** Builds the views that the context's settings ask for. `trouble` takes the board's place. */
  build(trouble?: Trouble): void {
    const { context, root } = this;
    const { settings } = context;
    const controls = () => [...root.querySelectorAll<HTMLElement>("button,select,input")];
    const focused = controls().indexOf(focusedIn(root) as HTMLElement);

    for (const view of this.#views) view.root.remove();
    this.#views = settings.panels.map((name) => {
      const view = framed(context, name, () =>
        this.board.root.scrollIntoView({ block: "nearest" }),
      );
      const hasCode = settings.panels.some((each) => each === "code" || each === "stack");
      const isBeside = hasCode ? name === "code" || name === "stack" : name !== "tree";
      (isBeside ? this.#side : this.#below).append(view.root);
      return view;
    });
    // The learner's own code comes first, and then what it does.
    this.#main[settings.mode === "write" ? "before" : "after"](this.#side);
    if (settings.controls) {
      const view = createControls(context, showsCalls(settings));
      // After Hint or Undo, the next move is typed at once.
      for (const group of view.root.querySelectorAll<HTMLElement>(".group"))
        group.onkeydown = (event) => this.board.type(event);
      this.board.root.after(view.root);
      this.#views.push(view);
    }

    const state = trouble ? "troubled" : context.session ? "" : "waiting";
    root.className = `figure ${settings.mode} ${settings.disks > 12 ? "tall" : ""} ${state}`;
    root.lang = context.lang;
    if (trouble) this.#status.show({ text: troubleText(context, trouble), tone: "bad" });
    if (context.session) this.render(context.session);
    controls()[focused]?.focus({ preventScroll: true });
  }

  render(session: Session): void {
    for (const view of [this.board, this.#status, ...this.#views]) view.render(session);
  }
}
