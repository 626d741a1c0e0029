import type { Table } from "../../i18n/english.js";

export const messages = {
  "panel-tree": "Call tree",
  "call-label": "Move {disks} from {from} to {to}: {moves}, {state}, depth {depth}",
  "call-done": "done",
  "call-open": "open",
  "call-future": "to come",
  "calls-between": { one: "{count} call between", other: "{count} calls between" },
} satisfies Table;

export type TreeKey = keyof typeof messages;
