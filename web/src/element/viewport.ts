// The figure in the element's shadow root, fitted to the room that the page gives it.
import { div } from "../ui/dom.js";
import type { Controller } from "./controller.js";
import { keepKeys } from "./keys.js";
import { adoptStyle } from "./style.js";

/** Taller than any room that a page sets. */
const TALLEST = 1e5;

export class Viewport {
  /** Whether the figure has been near the screen. Until then its views are not built. */
  isWanted = false;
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
  fit(height = this.roomHeight): void {
    const { figure, session, context } = this.controller;
    if (!context.settings) return;
    adoptStyle(this.shadow, context.settings.mode.deferredStyle);
    figure.arrange(this.ruler.clientWidth || innerWidth, height);
    if (figure.isBuilt) figure.render();
    else if (session && this.isWanted) figure.build();
  }

  want(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    this.fit();
  }

  /** The most that the page lets the element grow to. */
  private get roomHeight(): number {
    if (!this.isWanted) return Infinity;
    this.ruler.style.height = `${TALLEST}px`;
    const height = this.host.clientHeight;
    this.ruler.style.height = "";
    return height || Infinity;
  }
}
