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

/** Stops the keys that are used inside from reaching the host's shortcuts, and no others. */
export function keepKeys(root: HTMLElement): void {
  const kept = new Set<string>();
  root.onkeydown = (event) => {
    const { key, code, target } = event;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const takesAnyKey = !(target instanceof HTMLButtonElement) && key !== "Tab" && key !== "Escape";
    const isUsed =
      event.defaultPrevented || (!isChord && (takesAnyKey || key === "Enter" || key === " "));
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
