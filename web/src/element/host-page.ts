// Noticing what the page around the element does.
import { isLanguageTag, LANGUAGE_EVENT } from "../i18n/languages.js";

export interface PageHooks {
  /** It has come within a screen's height of being seen. */
  onNear(): void;
  onVisible(visible: boolean): void;
  onResize(): void;
  onPrint(): void;
  /** The page's language or the element's children may have changed. */
  onMutation(): void;
  onTranslation(): void;
}

/** Watches until `signal` aborts, and then holds on to nothing. `parts` may resize by themselves. */
export function watchPage(
  element: Element,
  parts: Element[],
  hooks: PageHooks,
  signal: AbortSignal,
): void {
  const { documentElement, defaultView } = element.ownerDocument;
  const view = defaultView ?? window;
  const visibility = new view.IntersectionObserver((entries) => {
    hooks.onVisible(entries[entries.length - 1].isIntersecting);
  });
  const nearness = new view.IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && hooks.onNear(),
    { rootMargin: "100%" },
  );
  // A new layout may change the size again, which is an error within the observer's own callback.
  let request = 0;
  const size = new view.ResizeObserver(() => {
    view.cancelAnimationFrame(request);
    request = view.requestAnimationFrame(hooks.onResize);
  });
  const mutations = new MutationObserver(hooks.onMutation);
  for (const observer of [visibility, nearness, size]) observer.observe(element);
  for (const part of parts) size.observe(part);
  mutations.observe(documentElement, { attributeFilter: ["lang"] });
  mutations.observe(element, { childList: true, characterData: true, subtree: true });
  signal.onabort = () => {
    for (const observer of [visibility, nearness, size, mutations]) observer.disconnect();
    view.cancelAnimationFrame(request);
    hooks.onVisible(false);
  };

  addEventListener(LANGUAGE_EVENT, hooks.onTranslation, { signal });
  view.addEventListener("beforeprint", hooks.onPrint, { signal });
  view.addEventListener("afterprint", hooks.onResize, { signal });
  // Unlike `beforeprint`, this comes when the page has been laid out for paper.
  const onMedium = ({ matches }: MediaQueryListEvent) =>
    (matches ? hooks.onPrint : hooks.onResize)();
  view.matchMedia("print").addEventListener("change", onMedium, { signal });

  const watchPixelRatio = (): void => {
    const onChange = (): void => {
      hooks.onResize();
      watchPixelRatio();
    };
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal, once: true });
  };
  watchPixelRatio();
}

export function isNearScreen(element: Element): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && top < 2 * innerHeight && bottom > -innerHeight;
}

const MOST_AT_ONCE = 12;
let askedInThisTask = 0;
let lastTurn = Promise.resolve();

/**
 * Does work that changes the page's height: at once for the first few, and then one a frame.
 * Only a browser that anchors its scrolling would keep the reader's place meanwhile.
 */
export function inTurn(work: () => void): void {
  setTimeout(() => askedInThisTask--);
  if (askedInThisTask++ < MOST_AT_ONCE || !CSS.supports("overflow-anchor: auto")) work();
  else lastTurn = lastTurn.then(() => new Promise(requestAnimationFrame)).then(work);
}

/** The nearest `lang`, looking out of shadow trees too. */
export function languageOf(element: Element | undefined): string {
  if (!element) return "en";
  const tag = element.closest("[lang]")?.getAttribute("lang") ?? undefined;
  if (tag === undefined) return languageOf((element.getRootNode() as ShadowRoot).host);
  return isLanguageTag(tag) ? tag : "en";
}
