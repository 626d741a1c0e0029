// The translations that a page has loaded. Each is a script of its own, which may come before or
// after the element's.
import type { Table } from "./english.js";

/** Fired at the window when a translation has arrived. */
export const LANGUAGE_EVENT = "hanoi-language";

const LOADED = Symbol.for("hanoi-tower.translations");
const shared = globalThis as { [LOADED]?: Record<string, Table | undefined> };

/** "es-MX" shares its translation with "es", but "zh-TW" does not with "zh": the scripts differ. */
export function writtenLanguage(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

export const isRightToLeft = (tag: string): boolean =>
  /-(Arab|Hebr|Thaa|Nkoo|Adlm)$/.test(writtenLanguage(tag));

export const translationFor = (tag: string): Table | undefined =>
  shared[LOADED]?.[writtenLanguage(tag)];

export function addTranslation(tag: string, table: Table): void {
  const whole = { ...translationFor(tag), ...table };
  shared[LOADED] = { ...shared[LOADED], [writtenLanguage(tag)]: whole };
  // A server has no window to tell.
  globalThis.dispatchEvent?.(new Event(LANGUAGE_EVENT));
}

export function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
