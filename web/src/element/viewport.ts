// The figure in the element's shadow root, fitted to the room that the page gives it.
import { div, emOf } from "../ui/dom.js";
import type { Controller } from "./controller.js";
import { inTurn, isNearScreen } from "./host-page.js";
import { keepKeys } from "./keys.js";
import { adoptStyle } from "./style.js";

/** Taller than any room that a page sets. */
const TALLEST = 1e5;

export class Viewport {
  /** Whether the figure has been near the screen. Until then its views are not built. */
  private isWanted = false;
  /** Whether it may lay its boxes out while it is far. On a long page, figures take turns. */
  private hasTurn = false;
  /** Settles when a figure that was not wanted has its place. */
  reserving?: Promise<void>;
  private readonly shadow: ShadowRoot;
  private readonly ruler = div("ruler");
  private readonly container = div("container");

  constructor(
    private readonly host: HTMLElement,
    private readonly controller: Controller,
  ) {
    const { root } = controller.figure;
    this.shadow = host.attachShadow({ mode: "open" });
    this.container.append(root);
    this.shadow.append(this.ruler, this.container);
    keepKeys(root);
    root.onfocus = () => this.want();
    inTurn(() => {
      this.hasTurn = true;
      this.fit();
    });
  }

  /** Lays the figure out, and builds it if it can. */
  fit(height?: number): void {
    const { figure, session, context } = this.controller;
    if (!context.settings) return;
    adoptStyle(this.shadow, context.settings.mode.deferredStyle);
    if (!this.isWanted && !this.hasTurn) return;
    if (!this.isWanted || !session) figure.reserve();
    if (!this.isWanted) {
      this.reserving = this.reserve();
      return;
    }
    // A way that is too tall must not give the page a scroll bar, which would change the room.
    this.container.style.overflow = "hidden";
    const room = [this.width, height ?? this.roomHeight] as const;
    figure.arrange(...room);
    if (session && !figure.isBuilt) {
      figure.build();
      // Only now is it known how much the controls and the remarks need.
      figure.arrange(...room);
    }
    this.container.style.overflow = "";
    figure.render();
  }

  want(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    this.fit();
  }

  /**
   * Lays out the empty boxes. At each `await` the page's other figures catch up, so that they all
   * measure and then all change, and the browser lays the page out twice and not once for each.
   */
  private async reserve(): Promise<void> {
    const { figure } = this.controller;
    await null;
    const { width } = this;
    const em = emOf(figure.root);
    await null;
    if (!this.isWanted) figure.arrange(width, Infinity, em);
    await null;
    if (isNearScreen(this.host)) this.want();
  }

  private get width(): number {
    return this.ruler.clientWidth || innerWidth;
  }

  /** The most that the page lets the element grow to. */
  private get roomHeight(): number {
    this.ruler.style.height = `${TALLEST}px`;
    const { paddingTop, paddingBottom } = getComputedStyle(this.host);
    const height =
      this.host.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
    this.ruler.style.height = "";
    return height > 0 ? height : Infinity;
  }
}
