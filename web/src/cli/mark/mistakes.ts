// The kinds of mistake that the teacher's view groups a class by.
import type { ProgramBlameCode } from "../../engine/grade.js";

const KINDS: Record<string, ProgramBlameCode[]> = {
  "It does not compile": ["syntax-error", "odd-space", "keyword-as-name"],
  "It stops with an error": ["crash", "exit-status"],
  "The base case never stops the calls": [
    "no-base-case",
    "base-not-reached",
    "base-falls-through",
    "skips-base",
  ],
  "The calls get no smaller": ["not-smaller", "endless-recursion"],
  "It does not end": ["endless-loop", "too-much-output", "out-of-time", "out-of-memory"],
  "The base case does too much or too little": [
    "base-moves-no-disk",
    "base-leaves-disk",
    "base-too-large",
  ],
  "A call has the wrong number of disks": ["wrong-height", "wrong-size"],
  "A call has the wrong pegs": [
    "not-there",
    "repeated-peg",
    "extra-peg",
    "blocks-target",
    "left-behind",
  ],
  "The move has the wrong pegs or disk": ["wrong-source", "wrong-target", "wrong-disk"],
  "The steps are in the wrong order": ["still-covered", "move-too-late"],
  "A step is missing": [
    "returns-early",
    "never-runs",
    "missing-move",
    "missing-call",
    "result-dropped",
  ],
  "A move is illegal": ["illegal-move"],
  "The tower is not moved": ["no-moves", "unfinished"],
  "The tower ends on the wrong peg": ["wrong-goal"],
  "It takes more moves than it needs": ["not-fewest"],
  "It uses no recursion": ["not-recursive"],
};

export const kindOf = (code?: string): string =>
  Object.keys(KINDS).find((kind) => KINDS[kind].some((each) => each === code)) ?? "Another mistake";
