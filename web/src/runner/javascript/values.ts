// A program's values as a recording has them, and the variables that hold its data. They may come
// from another realm, so `instanceof` says nothing about them.

const MOST_VARIABLES = 32;
const MOST_FIELDS = 24;

/** How much of a value is recorded. */
export interface Extent {
  items: number;
  characters: number;
  depth: number;
  containers: number;
}

export const ARGUMENT: Extent = { items: 12, characters: 200, depth: 3, containers: 40 };
/** Deep enough for the tallest tower as a chain of nodes. */
const STATE: Extent = { items: 16, characters: 200, depth: 18, containers: 120 };
/** Room for all the moves of the tallest tower. */
export const WHOLE: Extent = { items: 5000, characters: 400_000, depth: 4, containers: 20_000 };

const MORE = '["word","…"]';

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** The named parts of a map or an object. None of the program's own code is run. */
export function fieldsOf(value: object): [unknown, unknown][] {
  if (tagOf(value) === "Map") return [...(value as Map<unknown, unknown>)];
  const fields = Object.keys(value).map((name): [string, unknown] => [
    name,
    Object.getOwnPropertyDescriptor(value, name)?.value,
  ]);
  return fields.filter(([, held]) => typeof held !== "function");
}

/** "" for a plain object. */
export function classOf(value: object): string {
  const name = Object.getPrototypeOf(value)?.constructor?.name;
  return typeof name === "string" && name !== "Object" ? name : "";
}

/** Undefined for what is no list. */
function itemsOf(value: object): ArrayLike<unknown> | undefined {
  if (Array.isArray(value)) return value;
  const tag = tagOf(value);
  if (tag === "Set") return [...(value as Set<unknown>)];
  return tag.endsWith("Array") ? (value as ArrayLike<unknown>) : undefined;
}

const isRecord = (value: object): boolean => /^(Object|Map)$/.test(tagOf(value));

interface Encoded {
  text: string;
  /** The lists and objects in it with their contents, and whether a list is longer than what is recorded. */
  containers: Map<object, unknown[]>;
  isCut: boolean;
}

/** All that the text of a list or an object is made from, but for what is inside its parts. */
function contentsOf(value: object, { items }: Extent): unknown[] {
  const list = itemsOf(value);
  if (!list) return fieldsOf(value).slice(0, MOST_FIELDS).flat();
  const contents: unknown[] = [list.length];
  for (let at = 0; at < Math.min(list.length, items); at++) contents.push(list[at]);
  return contents;
}

/** Far quicker than encoding it again. */
function hasChanged({ containers }: Encoded): boolean {
  for (const [container, before] of containers) {
    const now = contentsOf(container, STATE);
    if (now.length !== before.length || now.some((part, at) => part !== before[at])) return true;
  }
  return false;
}

interface Variable extends Encoded {
  number: number;
  name: string;
  /** The function that it belongs to. */
  scope: number;
  value: object;
}

export class Values {
  private readonly identities = new WeakMap<object, number>();
  private identityCount = 0;
  private readonly variables = new Map<string, Variable>();
  private variableCount = 0;

  /** `isOpen` tells whether a function has a call that has not returned. */
  constructor(
    private readonly record: (text: string) => void,
    private readonly isOpen: (scope: number) => boolean,
  ) {}

  encode(whole: unknown, extent: Extent): Encoded {
    const encoded = { text: "", containers: new Map<object, unknown[]>(), isCut: false };
    const open: object[] = [];
    const encode = (value: unknown): string => {
      if (typeof value === "string") return JSON.stringify(value.slice(0, extent.characters));
      if (Number.isSafeInteger(value)) return String(value);
      if (!isObject(value))
        return JSON.stringify(["word", typeof value === "function" ? "<function>" : String(value)]);
      const items = itemsOf(value);
      if (!items && !isRecord(value)) return JSON.stringify(["word", `<${tagOf(value)}>`]);
      const head = items
        ? `"list",${this.identityOf(value)},${items.length}`
        : `"object",${this.identityOf(value)},${JSON.stringify(classOf(value))}`;
      if (
        open.length === extent.depth ||
        open.includes(value) ||
        encoded.containers.size >= extent.containers
      )
        return items ? MORE : `[${head}]`;
      const contents = contentsOf(value, extent);
      encoded.containers.set(value, contents);
      encoded.isCut ||= (items?.length ?? 0) > extent.items;
      open.push(value);
      const parts = items
        ? contents.slice(1).map(encode)
        : contents.map((part, at) =>
            at % 2 ? encode(part) : JSON.stringify(["word", String(part)]),
          );
      open.pop();
      return `[${[head, ...parts]}]`;
    };
    encoded.text = encode(whole);
    return encoded;
  }

  /** Watches a variable, unless it only repeats one of a function that is still running. */
  offer(scope: number, name: string, value: unknown): void {
    if (!isObject(value) || !(itemsOf(value) || isRecord(value))) return;
    for (const [key, other] of this.variables) {
      if (!other.containers.has(value)) continue;
      if (other.scope === scope || other.value !== value || this.isOpen(other.scope)) return;
      this.release(key);
    }
    const key = `${scope} ${name}`;
    if (this.variables.size === MOST_VARIABLES && !this.variables.has(key)) {
      // A closure may still use the variable of a function that has returned, so it goes only now.
      const closed = [...this.variables].find(([, each]) => !this.isOpen(each.scope));
      if (!closed) return;
      this.release(closed[0]);
    }
    const { number = this.variableCount++, text = "" } = this.variables.get(key) ?? {};
    const variable = {
      number,
      name,
      scope,
      value,
      text,
      containers: new Map(),
      isCut: false,
    };
    this.variables.set(key, variable);
    this.recordState(variable, STATE);
  }

  recordChanges(): void {
    for (const variable of this.variables.values())
      if (hasChanged(variable)) this.recordState(variable, STATE);
  }

  /** Stops watching a variable, or all. A long list is then recorded whole. */
  release(only?: string): void {
    for (const [key, variable] of this.variables) {
      if (only !== undefined && key !== only) continue;
      if (variable.isCut) this.recordState(variable, WHOLE);
      this.variables.delete(key);
    }
  }

  /** Records every variable anew. */
  repeat(): void {
    for (const variable of this.variables.values()) {
      variable.text = "";
      this.recordState(variable, STATE);
    }
  }

  private recordState(variable: Variable, extent: Extent): void {
    const encoded = this.encode(variable.value, extent);
    if (encoded.text !== variable.text)
      this.record(`["state",${variable.number},${JSON.stringify(variable.name)},${encoded.text}]`);
    Object.assign(variable, encoded);
  }

  private identityOf(value: object): number {
    if (!this.identities.has(value)) this.identities.set(value, ++this.identityCount);
    return this.identities.get(value) as number;
  }
}
