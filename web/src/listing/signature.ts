// The function's name, and its parameters' names and order, as the `signature` attribute gives
// them: `tower(n, from=src, spare=via, to=dst)`.

const ROLES = ["n", "from", "to", "spare"] as const;
export type Role = (typeof ROLES)[number];

export interface Signature {
  name: string;
  order: Role[];
  names: Record<Role, string>;
}

/** A parameter is `role` or `role=name`; any other bare name is that of the count, `n`. */
export function parseSignature(text: string): Signature | undefined {
  const [, name, list = ""] = /^\s*([^(]*[^(\s])\s*\((.*)\)\s*$/.exec(text) ?? [];
  const entries = list.split(",").map((parameter) => {
    const [left, ...right] = parameter.split("=");
    const role = ROLES.find((each) => each === left.trim().toLowerCase());
    return right.length > 0 ? [role, right.join("=").trim()] : [role ?? "n", left.trim()];
  });
  const names = Object.fromEntries(entries);
  const distinct = new Set(ROLES.map((role) => names[role]).filter(Boolean));
  if (!name || entries.length !== ROLES.length || distinct.size !== ROLES.length) return undefined;
  return { name, order: entries.map(([role]) => role as Role), names };
}
