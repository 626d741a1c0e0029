import boardStyle from "../board/board.css";
import figureStyle from "../figure/figure.css";
import layoutStyle from "../figure/layout.css";
import { MODES } from "../modes/index.js";
import { PANELS } from "../panels/index.js";
import controlsStyle from "../views/controls.css";
import statusStyle from "../views/status.css";

const STYLE = [
  figureStyle,
  layoutStyle,
  controlsStyle,
  statusStyle,
  boardStyle,
  ...[...PANELS, ...MODES].map(({ style }) => style ?? ""),
].join("");

/** A sheet can serve only the document that made it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Unlike a `<style>`, an adopted sheet works under a CSP that blocks inline styles. */
export function adoptStyle(shadow: ShadowRoot, more?: string): void {
  const { ownerDocument } = shadow;
  const view = ownerDocument.defaultView;
  // A browser without adopted sheets is too old for the engine too, and has only that to say.
  if (!view || !shadow.adoptedStyleSheets) return;
  const made = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(ownerDocument, made);
  const wanted = (more ? [STYLE, more] : [STYLE]).map((text) => {
    const sheet = made.get(text) ?? new view.CSSStyleSheet();
    if (!made.has(text)) sheet.replaceSync(text);
    made.set(text, sheet);
    return sheet;
  });
  if (wanted.some((sheet, at) => sheet !== shadow.adoptedStyleSheets[at]))
    shadow.adoptedStyleSheets = wanted;
}
