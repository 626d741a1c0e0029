// Living in someone else's page: noticing what it does, and keeping out of its way.
import { isLanguageTag } from "./settings.js";

export interface Surroundings {
  onVisible(visible: boolean): void;
  onResize(): void;
  onPrint(): void;
  onLanguage(): void;
}

/** Watches until `signal` aborts, and then holds on to nothing. */
export function watch(element: Element, hooks: Surroundings, signal: AbortSignal): void {
  const visibility = new IntersectionObserver((entries) => {
    hooks.onVisible(entries[entries.length - 1].isIntersecting);
  });
  const size = new ResizeObserver(hooks.onResize);
  const language = new MutationObserver(hooks.onLanguage);
  visibility.observe(element);
  size.observe(element);
  language.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.onabort = () => {
    for (const observer of [visibility, size, language]) observer.disconnect();
    hooks.onVisible(false);
  };

  addEventListener("beforeprint", hooks.onPrint, { signal });
  addEventListener("afterprint", hooks.onResize, { signal });
  // Unlike `beforeprint`, this comes when the page has been laid out for paper.
  const onMedium = ({ matches }: MediaQueryListEvent) =>
    (matches ? hooks.onPrint : hooks.onResize)();
  matchMedia("print").addEventListener("change", onMedium, { signal });

  const watchPixelRatio = (): void => {
    const onChange = (): void => {
      hooks.onResize();
      watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal, once: true });
  };
  watchPixelRatio();
}

/** Keeps typing and arrows from the host's shortcuts. Chords, Escape and paging still reach it. */
export function keepKeys(root: HTMLElement): void {
  const kept = new Set<string>();
  root.onkeydown = (event) => {
    const { key, code } = event;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isUsed =
      event.defaultPrevented || (!isChord && /^(.|Arrow.*|Enter|Home|End|Backspace)$/.test(key));
    kept[isUsed ? "add" : "delete"](code);
    if (isUsed) event.stopPropagation();
  };
  for (const type of ["keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => kept.has(event.code) && event.stopPropagation());
  }
}

/** The nearest `lang`, looking out of shadow trees too. */
export function languageOf(element: Element | undefined): string {
  if (!element) return "en";
  const tag = element.closest("[lang]")?.getAttribute("lang") ?? undefined;
  if (tag === undefined) return languageOf((element.getRootNode() as ShadowRoot).host);
  return isLanguageTag(tag) ? tag : "en";
}
