import boardStyle from "../views/board/board.css";
import controlsStyle from "../views/controls.css";
import figureStyle from "../views/figure.css";
import mapStyle from "../views/panels/map.css";
import panelsStyle from "../views/panels/panels.css";
import treeStyle from "../views/panels/tree.css";

let sheet: CSSStyleSheet | undefined;

/** One sheet serves every element. Unlike a `<style>`, it needs no leave from a page's policy. */
export function adoptStyle(shadow: ShadowRoot): void {
  // A browser without this is too old for the engine too, and has only that to say.
  if (!shadow.adoptedStyleSheets) return;
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      figureStyle + boardStyle + controlsStyle + panelsStyle + treeStyle + mapStyle,
    );
  }
  shadow.adoptedStyleSheets = [sheet];
}
