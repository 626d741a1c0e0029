import type { Table } from "../i18n/english.js";

export const boardMessages = {
  board: "Towers of Hanoi",
  "board-keys": "Towers of Hanoi. Press a peg, or type its letter, and then another.",
  "peg-empty": "Peg {peg}: empty",
  "peg-holds": { one: "Peg {peg}: disk {disks}", other: "Peg {peg}: disks {disks}, top first" },
  "badge-goal": "goal",
} satisfies Table;

export type BoardKey = keyof typeof boardMessages;
