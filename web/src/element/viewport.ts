// The figure in the element's shadow root, fitted to the room that the page gives it.
import { div, emOf } from "../ui/dom.js";
import type { Controller } from "./controller.js";
import { isNearScreen } from "./host-page.js";
import { keepKeys } from "./keys.js";
import { adoptStyle } from "./style.js";

/** Taller than any room that a page sets. */
const TALLEST = 1e5;

export class Viewport {
  /** Whether the figure has been near the screen. Until then its views are not built. */
  private isWanted = false;
  /** Settles when a figure that was not wanted has its place. */
  reserving?: Promise<void>;
  private readonly shadow: ShadowRoot;
  private readonly ruler = div("ruler");

  constructor(
    private readonly host: HTMLElement,
    private readonly controller: Controller,
  ) {
    const { root } = controller.figure;
    this.shadow = host.attachShadow({ mode: "open" });
    this.shadow.append(this.ruler, div("container", root));
    keepKeys(root);
    root.onfocus = () => this.want();
  }

  /** Lays the figure out, and builds it if it can. */
  fit(height?: number): void {
    const { figure, session, context } = this.controller;
    if (!context.settings) return;
    adoptStyle(this.shadow, context.settings.mode.deferredStyle);
    if (!this.isWanted) {
      this.reserving = this.reserve();
      return;
    }
    figure.arrange(this.width, height ?? this.roomHeight);
    if (figure.isBuilt) figure.render();
    else if (session) figure.build();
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
    const height = this.host.clientHeight;
    this.ruler.style.height = "";
    return height || Infinity;
  }
}
