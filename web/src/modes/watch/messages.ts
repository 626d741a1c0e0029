import type { Table } from "../../i18n/english.js";

export const messages = {
  "task-watch": "Press Play, or go one step at a time.",
  "calls-in-list": "These moves come from a list, so there are no calls to show.",
  "calls-need-tower": "Calls are shown when a whole tower goes to another peg.",

  // An author's own listing
  "bad-lines":
    '{option} must look like base=2-3 first=4 move=5 second=6, in rising order, not "{value}".',
  "lines-outside":
    '{option} has "{value}", but that is no line of code among the {most} lines of the listing.',
  "lines-need-listing": "{option} needs the listing, in a <pre> inside the tag.",

  // Predicting
  "needs-tower": '{option} "{value}" needs the solver to move a whole tower to another peg.',
  "show-me": "Show me",
  continue: "Continue",
  answer: "Check",
  "answer-argument": "The next call: {name}",
  "ask-move": "Which move comes next? Make it on the board.",
  "ask-call": "Which call does {call} make next? Choose its arguments.",
  "ask-next-call": "It has returned, and {call} goes on. Which call does it make next?",
  "ask-all": "Choose every argument first.",
  "answer-right": "Right.",
  "answer-wrong": "That is not the next move.",
  "answer-listed": "Disk {disk} goes from {from} to {to}.",
  // `{call}` is one call, or a chain of them that ends in "which".
  "answer-calls": "{outer} calls {inner}, which",
  "answer-calls-down": "{outer} calls {inner}, and so on down to {last}, which",
  "answer-move": "{call} moves {disks} {source} → {target}.",
  "answer-wrong-move":
    "Not quite. {call} moves {disks} {source} → {target}, that is, from {from} to {to}.",
  "answer-call": "{code} becomes {call}.",
  "answer-wrong-peg":
    "Not quite. The next call's {parameter} is this call's {name}. In this call, {name} is {value}.",
  "answer-wrong-size":
    "Not quite. The next call gets fewer disks, by {count}. In this call, {name} is {value}.",
  "answer-score": {
    one: "Done. You had {right} of {count} answer right at the first try.",
    other: "Done. You had {right} of {count} answers right at the first try.",
  },
} satisfies Table;

export type WatchKey = keyof typeof messages;
