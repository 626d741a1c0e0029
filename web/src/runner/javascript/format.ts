// Values as `console.log` shows them, near enough, and the same in every browser and in Node.
import { classOf, fieldsOf, tagOf } from "./values.js";

const DEEPEST = 4;

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const tag = tagOf(value);
  if (tag === "Error" || tag === "RegExp") return String(value);
  if (depth > DEEPEST) return `[${tag}]`;
  const inner = (part: unknown): string => inspect(part, depth + 1);
  const within = (open: string, parts: string[], close: string): string =>
    parts.length > 0 ? `${open} ${parts.join(", ")} ${close}` : open + close;
  if (tag === "Set" || tag.endsWith("Array")) {
    return within("[", Array.from(value as unknown[], inner), "]");
  }
  const fields = fieldsOf(value).map(([key, held]) => `${String(key)}: ${inner(held)}`);
  return `${classOf(value)} ${within("{", fields, "}")}`.trimStart();
}

const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifoOjc%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return mark === "%c" ? "" : plain(value);
  });
  return [filled, ...rest.map(plain)].join(" ");
}
