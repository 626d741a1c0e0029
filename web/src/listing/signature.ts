// The function's name, and its parameters' names and order, as the `signature` attribute gives
// them: `tower(n, from=src, spare=via, to=dst)`.
import type { Role } from "../timeline/calls.js";

export const ROLES: readonly Role[] = ["n", "from", "to", "spare"];

export interface Signature {
  name: string;
  /** Without `spare`, where the function works that out itself. */
  order: readonly Role[];
  names: Record<Role, string>;
}

/** A parameter is `role` or `role=name`; any other bare name is that of the count, `n`. */
export function parseSignature(text: string): Signature | undefined {
  const [, name = "", list = ""] = /^([^(]+)\((.*)\)$/.exec(text.trim()) ?? [];
  const entries = list.split(",").map((parameter) => {
    const [left, ...right] = parameter.split("=");
    const role = ROLES.find((each) => each === left.trim().toLowerCase());
    return right.length > 0 ? [role, right.join("=").trim()] : [role ?? "n", left.trim()];
  });
  const order = entries.map(([role]) => role as Role);
  const names = { spare: "spare", ...Object.fromEntries(entries) };
  const distinct = new Set(ROLES.map((role) => names[role]).filter(Boolean));
  const isWhole = distinct.size === ROLES.length && order.length === 3 + +order.includes("spare");
  return name && isWhole ? { name: name.trim(), order, names } : undefined;
}
