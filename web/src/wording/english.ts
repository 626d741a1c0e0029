// Every word that the engine and the element say. An element's `messages` overrides any of them.

/** A text with `{placeholders}`, or one for each plural class of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export const english = {
  "move-text": 'Move disk {disk} from "{from}" to "{to}".',

  // Refused moves
  "no-such-peg": "There is no peg {peg}.",
  "no-such-disk": "There is no disk {disk}.",
  "same-peg": "A move from {from} to {to} goes nowhere.",
  "wrong-peg": "Disk {disk} is on {peg}, not on {from}.",
  "empty-peg": "There is no disk on {from}.",
  covered: "Disk {disk} can't leave {from}: disk {blocker} is on top of it.",
  "not-allowed": "These rules let no disk go from {from} to {to}.",
  "larger-on-smaller": "Disk {disk} can't go on disk {blocker}: it is larger.",

  // Refused options and arguments
  "not-in-range": '{option} must be a whole number from {least} to {most}, not "{value}".',
  "not-a-count": '{option} must be a whole number, {least} or more, not "{value}".',
  "unknown-rules": '{option} must be classic, cyclic or adjacent, not "{value}".',
  "unknown-peg": '{option} must be a peg from A to {last}, not "{value}".',
  "bad-position":
    '{option} must be a peg from A to {last} for each of up to 64 disks, not "{value}".',
  "not-a-position":
    'A position is a peg from A to {last} for each of {disks} disks, not "{value}".',
  "bad-names": '{option} must be {most} different names with commas between, not "{value}".',
  "needs-three-pegs": '{option} "{value}" needs three pegs. More pegs take classic rules.',
  "goal-not-tower": '{option} must be one tower, not "{value}", except on three classic pegs.',
  contradicts: '{option} "{value}" contradicts {other}. Change one, or leave it out.',
  "unknown-option": 'There is no option "{value}". There are {choices}.',
  "wrong-type": "{name} must be of type {type}, not {actual}.",
} satisfies Record<string, Message>;

export type MessageKey = keyof typeof english;
export type Messages = Record<MessageKey, Message>;
