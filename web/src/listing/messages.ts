import type { Table } from "../i18n/english.js";

export const listingMessages = {
  // The pegs' roles, on their badges and as the parameters of pseudocode
  "badge-from": "from",
  "badge-to": "to",
  "badge-spare": "spare",

  // Pseudocode
  "code-test": "if {n} = {base}:",
  "code-move": "move disk {n}: {from} → {to}",
  "code-return": "return",
  "code-skip": "do nothing",
  "code-spare": "{spare} = the third peg",
  "code-else": "otherwise:",
  "code-if-allowed": "if {from} → {to} is allowed:",
  "code-move-anyhow": "move disk 1: {from} → {to}, via {spare} if need be",
  "code-choose": "choose k < {n}, and a peg p in {spare}",
  "code-move-largest": "move the largest: {from} → {to}",
} satisfies Table;

export type ListingKey = keyof typeof listingMessages;
