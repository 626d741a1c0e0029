import type { Table } from "../../i18n/english.js";
import { helpMessages } from "../help/messages.js";

/** `{step}` is the number in the listing's margin. */
export const messages = {
  ...helpMessages,
  "task-write": "Fill in the blanks and order the lines. Then press Run.",
  "task-write-board": "Your function has to move the tower from {from} to {to}.",
  "task-write-run": "This is your function at its start. Press Play, or go one step at a time.",
  "write-most-disks": "A function is tried on up to {count} disks.",
  "blank-base": "Base case: number of disks",
  "blank-action": "Base case: what it does",
  "blank-call": "Line {step}, a call: {name}",
  "blank-move": "Line {step}, the move: {name}",
  "step-up": "Move line {step} up",
  "step-down": "Move line {step} down",
  "blanks-left": {
    one: "{count} blank is left to fill.",
    other: "{count} blanks are left to fill.",
  },
  "bad-attempt": '{option} must look like 0r.h1fst.mft.h1stf, with _ for a blank, not "{value}".',

  correct: "Correct! It moves every tower of up to {count} disks, in the fewest moves.",
  illegal: "With {disks} it tries an illegal move.",
  endless: "With {disks} it never reaches its base case, where it would stop.",
  unfinished: "With {disks} every move is legal, but the tower does not arrive: {stand}.",
  "base-moves-no-disk": "With no disks there is nothing to move, yet the base case moves one.",
  "base-leaves-disk": "The base case has one disk to move, and leaves it on {from}.",
  "not-smaller": "The call on line {step} gets no fewer disks than its caller.",
  "skips-base": "The call on line {step} jumps past the base case, and goes on down for ever.",
  "wrong-source": "Line {step} takes disk {n} from {peg}, but it is on {from}.",
  "wrong-target": "Line {step} sends disk {n} to {peg}, but it belongs on {to}.",
  "still-covered": "Line {step} moves disk {n} from under {smaller}. Clear the way first.",
  "not-there": "The call on line {step} looks for {smaller} on {peg}, which is the wrong peg.",
  "repeated-peg":
    "The call on line {step} is given {peg} twice, but it needs three different pegs.",
  "blocks-target": "The call on line {step} put {smaller} on {peg}, but disk {n} needs {peg} free.",
  "left-behind": "The call on line {step} put {smaller} on {peg}, but the tower belongs on {to}.",
} satisfies Table;

export type WriteKey = keyof typeof messages;
