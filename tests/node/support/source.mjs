// Imports TypeScript modules that the package does not export.
import { importWithEngine } from "../../../tools/bundle/import-source.mjs";

/** `importSource("listing/listing", "i18n/say")` gives the exports of both. The engine is `full`. */
export const importSource = (...modules) => importWithEngine("full", modules);
