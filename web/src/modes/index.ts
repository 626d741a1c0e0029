import { codeOutline } from "./code/outline.js";
import { playMode } from "./play/index.js";
import { watchMode } from "./watch/index.js";
import { writeMode } from "./write/index.js";

/** Every mode. The first is the default. */
export const MODES = [playMode, watchMode, writeMode, codeOutline];
