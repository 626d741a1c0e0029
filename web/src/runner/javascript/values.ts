// A program's values as a recording has them, and the lists among them that change. They may come
// from another realm, so `instanceof` says nothing about them.

const MOST_LISTS = 48;
/** A longer list is no longer watched: it is more than the moves of the tallest tower. */
const LONGEST_LIST = 5000;
const DEEPEST = 4;
/** How many items and characters of a value are recorded, where it is not wanted whole. */
const FEW_ITEMS = 12;
const FEW_CHARACTERS = 200;
/** Room for all the moves of the tallest tower in one string. */
const MOST_CHARACTERS = 400_000;

const MORE = ["word", "…"];

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** The named parts of a map or an object. None of the program's own code is run. */
export function fieldsOf(value: object): [unknown, unknown][] {
  if (tagOf(value) === "Map") return [...(value as Map<unknown, unknown>)];
  return Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, { enumerable, value }]) => enumerable && typeof value !== "function")
    .map(([name, { value }]) => [name, value]);
}

/** "" for a plain object. */
export function classOf(value: object): string {
  const name = Object.getPrototypeOf(value)?.constructor?.name;
  return typeof name === "string" && name !== "Object" ? name : "";
}

interface Watched {
  number: number;
  /** What it held when it was last recorded. */
  copy: unknown[];
  depth: number;
}

export class Values {
  private readonly lists = new Map<unknown[], Watched>();
  private readonly objects = new Map<object, number>();

  constructor(private readonly record: (...fields: unknown[]) => void) {}

  encode(value: unknown, whole = false, depth = 0): unknown {
    if (typeof value === "string") return value.slice(0, whole ? MOST_CHARACTERS : FEW_CHARACTERS);
    if (typeof value === "function") return ["word", "<function>"];
    if (Number.isSafeInteger(value)) return value;
    if (!isObject(value)) return ["word", String(value)];
    const watched = this.lists.get(value as unknown[]);
    if (watched) return ["list", watched.number];
    if (depth === DEEPEST) return MORE;

    const encode = (part: unknown): unknown => this.encode(part, whole, depth + 1);
    if (Array.isArray(value)) {
      const isCut = !whole && value.length > FEW_ITEMS;
      const items = Array.from(isCut ? value.slice(0, FEW_ITEMS) : value, encode);
      return ["items", ...items, ...(isCut ? [MORE] : [])];
    }
    if (!/^(Object|Map)$/.test(tagOf(value))) return ["word", `<${tagOf(value)}>`];
    if (!this.objects.has(value)) this.objects.set(value, this.objects.size + 1);
    const fields = fieldsOf(value).slice(0, FEW_ITEMS);
    const parts = fields.flatMap(([key, held]) => [["word", String(key)], encode(held)]);
    return ["record", classOf(value), this.objects.get(value), ...parts];
  }

  /** Watches every list that a variable leads to. `depth` is its call's. */
  search(value: unknown, path: string[], depth: number): void {
    if (!isObject(value) || path.length > DEEPEST + 2) return;
    if (Array.isArray(value)) {
      this.watch(value, path, depth);
      // The lists in a list that grows are moves or snapshots, not pegs.
      if (value.length > 4) return;
    } else if (!/^(Object|Map)$/.test(tagOf(value))) {
      return;
    }
    const parts = fieldsOf(value);
    if (parts.length > MOST_LISTS) return;
    // A peg is often a list with its name beside it.
    const texts = parts.flatMap(([, held]) => (typeof held === "string" ? [held] : []));
    const label = parts.length <= 4 ? texts.slice(0, 1) : [];
    for (const [key, held] of parts) this.search(held, [...path, ...label, String(key)], depth);
  }

  recordChanges(): void {
    for (const [list, watched] of this.lists) {
      const { copy, number } = watched;
      if (copy.length > LONGEST_LIST) continue;
      const shorter = Math.min(list.length, copy.length);
      let start = 0;
      while (start < shorter && Object.is(list[start], copy[start])) start++;
      if (start === list.length && start === copy.length) continue;
      let kept = 0;
      while (start + kept < shorter && Object.is(list.at(-1 - kept), copy.at(-1 - kept))) kept++;
      const added = list.slice(start, Math.min(list.length - kept, LONGEST_LIST + 1));
      const items = Array.from(added, (item) => this.encode(item, true, 1));
      this.record("change", number, start, copy.length - start - kept, ...items);
      watched.copy = list.slice(0, LONGEST_LIST + 1);
    }
  }

  private watch(list: unknown[], path: string[], depth: number): void {
    const known = this.lists.get(list);
    if (!known && (this.lists.size === MOST_LISTS || list.length > LONGEST_LIST)) return;
    // An outer call's name for a list says more than an inner one's.
    if (known && known.depth <= depth) return;
    const watched = known ?? { number: this.lists.size, copy: [], depth };
    this.lists.set(list, Object.assign(watched, { depth }));
    this.record("list", watched.number, ...path);
    if (!known) this.recordChanges();
  }
}
