import { div, html, setLabel, setText } from "../ui/dom.js";
import type { View } from "../views/view.js";

/** A panel's title and border. It keeps its size while it is empty, or has nothing to show. */
export class PanelFrame {
  readonly root: HTMLElement;
  private readonly heading = div("title text");
  private readonly reason = div("unavailable note");
  private shown?: View;

  constructor(name: string) {
    const options = html("slot", { name: `${name}-options` });
    const attributes = { part: name, class: `panel ${name}-panel` };
    this.root = html("div", attributes, this.heading, options, this.reason);
  }

  get title(): string {
    return this.heading.textContent;
  }

  set title(title: string) {
    setText(this.heading, title);
    setLabel(this.root, title);
  }

  set view(view: View | undefined) {
    this.shown?.root.remove();
    this.shown = view;
    if (view) this.root.append(view.root);
  }

  render(): void {
    const view = this.shown;
    const reason = view?.unavailableReason?.();
    setText(this.reason, reason ?? "");
    this.root.classList.toggle("empty", Boolean(reason));
    if (!reason && !this.root.hidden) view?.render();
  }
}
