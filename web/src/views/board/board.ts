// The canvas, and over it a button for each peg.
import { Game } from "../../session/game.js";
import type { Session } from "../../session/session.js";
import { enable } from "../../ui/buttons.js";
import { div, html, resize, setLabel, setText, setVariable, span } from "../../ui/dom.js";
import type { Context, View } from "../view.js";
import { type Geometry, measure, type Point } from "./geometry.js";
import { listen } from "./input.js";
import { Motion } from "./motion.js";
import { paint, paletteOf } from "./paint.js";
import { type Picture, pictureOf } from "./picture.js";

export class Board implements View {
  readonly #canvas = html("canvas", { "aria-hidden": "true" });
  readonly #row = div("pegs");
  readonly root = html(
    "div",
    { part: "board", class: "board", role: "group" },
    this.#canvas,
    this.#row,
  );
  readonly #motion = new Motion();
  #picture?: Picture;
  #geometry?: Geometry;
  #dragged?: Point;
  #visible = false;
  #request = 0;

  constructor(private readonly context: Context) {
    const game = (): Game | undefined =>
      context.session instanceof Game ? context.session : undefined;
    listen(this.#row, game, (point) => {
      this.#dragged = point;
      if (point) this.#arrange(0);
    });
    // The canvas has a transition on its colours, only so that a change of theme is heard.
    this.#canvas.ontransitionend = () => this.#repaint();
  }

  /** Takes a peg's key that was typed elsewhere. */
  type(event: KeyboardEvent): void {
    if (event.key.length === 1) this.#row.onkeydown?.(event);
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#repaint();
  }

  render(session: Session): void {
    const { say, names, numbers } = this.context;
    const picture = pictureOf(session);
    const isGame = session instanceof Game;
    const makePeg = () =>
      html(
        "button",
        { type: "button", class: "peg" },
        span("grip"),
        span("name"),
        " ",
        span("badge"),
      );
    setLabel(this.root, say(isGame ? "board-keys" : "board"));

    for (const [peg, button] of resize(this.#row, picture.stacks.length, makePeg).entries()) {
      const stack = picture.stacks[peg];
      const badge = picture.badges[peg];
      const role = badge ? say(`badge-${badge}`) : "";
      const facts = {
        peg: role ? `${names[peg]}, ${role}` : names[peg],
        count: stack.length,
        disks: stack.map(numbers.exact).join(", "),
      };
      setLabel(button, say(stack.length > 0 ? "peg-holds" : "peg-empty", facts));
      setText(button.children[1], names[peg]);
      setText(button.children[2], role);
      button.children[2].className = `badge ${badge ?? ""}`;
      button.classList.toggle("movable", isGame && stack.length > 0);
      button.setAttribute("aria-pressed", String(picture.held === peg));
      button.tabIndex = isGame ? 0 : -1;
      enable(button, isGame);
    }

    if (picture.held === undefined) this.#dragged = undefined;
    this.#picture = picture;
    this.#arrange(matchMedia("(prefers-reduced-motion)").matches ? 0 : session.tweenMs);
  }

  /** Takes up a new size or pixel ratio. For print, it paints now, wherever the board is. */
  refit(forPrint = false): void {
    this.#geometry = undefined;
    this.#arrange(0);
    if (forPrint) this.#paint(true);
  }

  #arrange(duration: number): void {
    if (!this.#picture) return;
    const { stacks, disks, held } = this.#picture;
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const geometry = measure(width, height, stacks.length, disks);
    const places: Point[] = [];
    for (const [peg, stack] of stacks.entries()) {
      for (const [at, disk] of stack.entries())
        places[disk - 1] = geometry.place(peg, stack.length - 1 - at);
      if (peg === held) places[stack[0] - 1].y = geometry.hover;
      const grip = this.#row.children[peg] as HTMLElement;
      setVariable(grip, "top", `${places[stack[0] - 1]?.y ?? 0}px`);
      setVariable(grip, "width", `${geometry.diskWidth(stack[0] ?? 1)}px`);
      if (peg === held && this.#dragged) {
        const y = Math.min(
          Math.max(this.#dragged.y * height, geometry.thickness / 2),
          geometry.ground,
        );
        places[stack[0] - 1] = { x: Math.min(Math.max(this.#dragged.x, 0), 1) * width, y };
      }
    }
    this.#motion.aim(places, this.#geometry ? duration : 0, geometry, performance.now());
    this.#geometry = geometry;
    this.#repaint();
  }

  #repaint(): void {
    cancelAnimationFrame(this.#request);
    if (this.#visible) this.#request = requestAnimationFrame(() => this.#paint());
  }

  #paint(forPrint = false): void {
    const canvas = this.#canvas;
    const geometry = this.#geometry;
    const pen = canvas.getContext("2d");
    if (!pen || !this.#picture || !geometry?.width) return;
    const zoom = canvas.getBoundingClientRect().width / geometry.width;
    const scale = forPrint ? 3 : devicePixelRatio * Math.min(Math.max(zoom, 1), 4);
    // Setting the size also clears it.
    canvas.width = Math.round(geometry.width * scale);
    canvas.height = Math.round(geometry.height * scale);
    pen.scale(canvas.width / geometry.width, canvas.height / geometry.height);

    const now = forPrint ? Infinity : performance.now();
    const palette = { ...paletteOf(canvas), ...(forPrint && { ink: "#000" }) };
    paint(
      pen,
      geometry,
      palette,
      this.#picture,
      this.#motion.pointsAt(now),
      this.context.numbers.exact,
    );
    if (this.#motion.isMoving(now)) this.#repaint();
  }
}
