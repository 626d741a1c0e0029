// What a programmer is told of a wrong call. The element never says these, so they stay out of
// its table and its script.
import { speakerOf } from "./say.js";

const MISUSES = {
  "not-a-count": '{option} must be a whole number, {least} or more, not "{value}".',
  "not-a-position":
    'A position is a peg from A to {last} for each of {disks} disks, not "{value}".',
  "unknown-option": 'There is no option "{value}". There are {choices}.',
  "wrong-type": "{name} must be of type {type}, not {actual}.",
};

export const misuse = /* @__PURE__ */ speakerOf(MISUSES, "en");
