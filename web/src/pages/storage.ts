// What the site's own pages keep in the browser. Storage that is blocked or full is done without.

const VERSION = 1;

/** `local` lasts, and `session` lasts as long as the tab. */
type Area = "local" | "session";

const keyOf = (name: string): string => `hanoi-tower-site:${name}`;

export function stored<Value>(area: Area, name: string): Value | undefined {
  try {
    const { version, value } = JSON.parse(window[`${area}Storage`].getItem(keyOf(name)) ?? "");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

export function store(area: Area, name: string, value: unknown): void {
  try {
    window[`${area}Storage`].setItem(keyOf(name), JSON.stringify({ version: VERSION, value }));
  } catch {}
}
