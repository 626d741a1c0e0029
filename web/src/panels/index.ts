import { codePanel } from "./code/index.js";
import { mapPanel } from "./map/index.js";
import { movesPanel } from "./moves/index.js";
import { stackPanel } from "./stack/index.js";
import { treePanel } from "./tree/index.js";

/** Every panel, in the order of their tabs. */
export const PANELS = [codePanel, stackPanel, treePanel, movesPanel, mapPanel];
