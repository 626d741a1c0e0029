// All the views, arranged. Their empty boxes are laid out at once, so that the page around them
// never shifts, and are filled when there is a session and the figure is near the screen.
import { Board } from "../board/board.js";
import { div, emOf, focusedIn, html, setLabel, setVariable } from "../ui/dom.js";
import { describeProblem, type ShownProblem } from "../views/narration.js";
import { createStatus } from "../views/status.js";
import type { Context, View } from "../views/view.js";
import { type Box, chooseLayout, leastHeight } from "./layout.js";
import { createPane } from "./pane.js";
import { PanelFrame } from "./panel-frame.js";

/** The figure of a presentation is this many em wide and high, which is 28 px at 1080p. */
const [PRESENTED_WIDTH, PRESENTED_HEIGHT] = [62, 37];
const FOCUSABLE = ":is(button, select, input, textarea):not([tabindex='-1'])";

export class Figure {
  readonly board: Board;
  readonly root = html("div", { role: "group", class: "figure" });
  private readonly status: ReturnType<typeof createStatus>;
  private readonly controls = html("div", { part: "controls", class: "controls" });
  private readonly main: HTMLElement;
  private readonly frames = new Map<string, PanelFrame>();
  private controlViews: View[] = [];
  /** The tab that the reader chose last. */
  private chosen?: PanelFrame;
  private layout = "";
  private state: "waiting" | "refused" | "built" = "waiting";

  constructor(private readonly context: Context<string>) {
    this.board = new Board(context);
    this.status = createStatus(context);
    const options = html("slot", { name: "board-options" });
    this.main = div("main", this.board.root, options, this.status.root, this.controls);
    // After Hint or Undo, the next move is typed at once.
    this.controls.onkeydown = (event) => {
      if ((event.target as Element).matches("button")) this.board.type(event);
    };
  }

  get isBuilt(): boolean {
    return this.state === "built";
  }

  /** Takes up the context's settings. `problem` takes the board's place. */
  configure(problem: ShownProblem | undefined): void {
    const { settings, say } = this.context;
    for (const { name } of settings.panels) this.frameOf(name).title = say(`panel-${name}`);
    this.controls.hidden = !settings.controls;
    setLabel(this.root, say("board"));
    this.state = problem ? "refused" : "waiting";
    // The keyboard must be able to reach a figure that is not built yet.
    this.root.tabIndex = 0;
    if (problem) this.status.show({ text: describeProblem(this.context, problem), tone: "bad" });
  }

  /** Lays the boxes out for a room of so many pixels. The height may be infinite. */
  arrange(width: number, height: number, knownEm?: number): void {
    const { root } = this;
    const { settings, listing } = this.context;
    const { panels, present } = settings;
    const size = Math.max(Math.min(width / PRESENTED_WIDTH, height / PRESENTED_HEIGHT), 14);
    root.style.fontSize = present ? `${size}px` : "";
    const em = knownEm ?? emOf(root);
    const items = panels.map(({ name, kind, height }) => ({
      name,
      kind,
      height: height(settings, listing),
    }));
    const layout = chooseLayout(items, width / em, height / em);
    const traits = {
      figure: true,
      [settings.mode.name]: true,
      [layout.width]: true,
      present,
      tall: settings.disks > 12,
      "with-panels": panels.length > 0,
      "with-stack": panels.some(({ kind }) => kind === "stack"),
      [this.state]: true,
    };
    root.className = Object.keys(traits)
      .filter((name) => traits[name])
      .join(" ");

    const key = JSON.stringify([layout.box, panels.map(({ name }) => this.frameOf(name).title)]);
    if (key === this.layout) return;
    this.layout = key;
    const focused = focusedIn(root) as HTMLElement | null;
    root.replaceChildren(this.elementOf(layout.box));
    focused?.focus({ preventScroll: true });
  }

  /** Fills the boxes. The context has a session. */
  build(): void {
    const { context, root } = this;
    const { panels, controls } = context.settings;
    const focusable = () => [...root.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const focused = root.matches(":focus")
      ? 0
      : focusable().indexOf(focusedIn(root) as HTMLElement);
    for (const frame of this.frames.values()) frame.view = undefined;
    for (const panel of panels) this.frameOf(panel.name).view = panel.create(context);
    this.controlViews = controls ? context.mode.controls(context) : [];
    this.controls.replaceChildren(...this.controlViews.map((view) => view.root));
    root.classList.remove(this.state);
    this.state = "built";
    this.render();
    focusable()[focused]?.focus({ preventScroll: true });
    root.removeAttribute("tabindex");
  }

  render(): void {
    if (!this.isBuilt) return;
    const views = [this.status, ...this.controlViews, ...this.frames.values(), this.board];
    for (const view of views) view.render();
  }

  private frameOf(name: string): PanelFrame {
    const frame = this.frames.get(name) ?? new PanelFrame(name);
    this.frames.set(name, frame);
    return frame;
  }

  private elementOf(box: Box): HTMLElement {
    let element = this.main;
    if (Array.isArray(box)) {
      const frames = box.map(({ name }) => this.frameOf(name));
      element = createPane(frames, this.chosen, (frame) => {
        this.chosen = frame;
        this.render();
      });
      element.classList.add(`${box[0].kind}-pane`);
      setVariable(element, "wanted", Math.max(...box.map(({ height }) => height)));
    } else if (box !== "main") {
      element = div(box.direction, ...box.boxes.map((inner) => this.elementOf(inner)));
    }
    setVariable(element, "least", leastHeight(box));
    return element;
  }
}
