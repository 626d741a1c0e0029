// Every word that the checker says, in the terminal and on its page. `{disksOption}` and its like
// are the names of options there.
import type { RefusalCode, Slip, Warning } from "../engine/report.js";
import type { Message } from "./english.js";
import { speakerOf } from "./say.js";

const refusals = {
  binary: "This is not text. Give what the program printed, saved as plain text.",
  "too-long": "There are more than {limit} bytes. If the program does stop, raise {limitOption}.",
  "too-much-prose":
    "4 MiB of text went by without a move. If there are moves in it, say how they are worded with {patternOption}.",
  "no-moves":
    "No moves were found. If there are some, say how they are worded with {patternOption}, as in: take {disk} from {from} to {to}",
  "not-single-moves": "This moves several disks at once. List every move, one disk at a time.",
  "no-direction":
    "The moves do not say which way each disk goes. If the source comes first, say so with {patternOption}.",
  "unclear-order":
    "It is unclear which field is which: the list fails as it was read, but not if read another way. Say which with {patternOption}, as in: {from} {to} {disk}",
  "unclear-line":
    "It is unclear whether this line is a move, or only talks of one. Remove it, or give the move a line of its own.",
  "damaged-move":
    "This line looks like a move but cannot be read as one. Mend or remove it, or say how moves are worded with {patternOption}.",
  "several-lists": "A second list seems to start here. Check one list at a time.",
  "too-many-pegs":
    'Peg "{peg}" is one more than the {pegs} pegs. If there are more, say so with {pegsOption}.',
  "unknown-peg": 'There is no peg "{peg}". The pegs are {names}.',
  "needs-names":
    "It matters here which peg is which. List the names of A, B and C in order with {namesOption}.",
  "needs-from": "The moves do not say where the tower starts. Say so with {fromOption}.",
  "needs-disks":
    "The moves solve a smaller tower than the {disks} disks that this line points to. Say which is meant with {disksOption}.",
  "peg-contradicts":
    'Peg "{peg}" contradicts the position that was given. Change one, or leave it out.',
  crashed: "The program crashed before its first move.",
} satisfies Record<RefusalCode, Message>;

const warnings = {
  "cut-off": "The text is cut off at line {line}.",
  elided: "Moves are left out at line {line}, so reading stopped there.",
  "count-differs": "The count on line {line} is not the number of moves.",
  "disks-differ": "Line {line} speaks of another number of disks.",
  "cut-by-crash": "The program crashed at line {line} of its output.",
} satisfies Record<Warning["code"], Message>;

const slips = {
  "disks-reversed": "the disks are numbered from the wrong end: the smallest should come first",
  "pegs-reversed": "each move's source and target are printed the wrong way round",
  "base-move-missing": "the base case returns without moving its one disk",
  "move-before-calls": "the move comes before both recursive calls, and not between them",
  "move-after-calls": "the move comes after both recursive calls, and not between them",
  "move-to-spare": "the move takes the disk to the spare peg, and not to the target",
  "first-call-swapped":
    "the first recursive call has its pegs in the wrong order: it should go from the source to the spare",
  "second-call-swapped":
    "the second recursive call has its pegs in the wrong order: it should go from the spare to the target",
  "both-calls-swapped":
    "both recursive calls have their pegs in the wrong order: the first should go from the source to the spare, and the second from there to the target",
} satisfies Record<Slip, Message>;

const checking = {
  ...refusals,
  ...warnings,
  ...slips,

  // Refusals, where more is known than the code
  "no-text": "There is nothing to read. Did the program print anything?",
  "unknown-stated-peg":
    'There is no peg "{peg}". The pegs are {names}. Use one of those, or list the names of A, B and C in order with {namesOption}.',

  // Verdicts
  optimal: "Optimal: {task} in {moves}, the fewest possible.",
  solved: "Solved: {task} in {moves}, where {fewest} would do.",
  "solved-unproven": "Solved: {task} in {moves}. The shortest known way takes {fewest}.",
  incomplete:
    "Incomplete: the list stops after {moves}, short of taking {task}. The shortest known way takes {fewest}.",
  "incomplete-elsewhere": "Incomplete: after {moves} the tower stands on {peg}, not on {to}.",
  "incomplete-text": "Incomplete: the list breaks off after {moves}.",
  illegal: "Illegal at move {move}. {reason}",
  unreadable: "Unreadable. {reason}",
  task: "{disks} from {from} to {to}",
  "some-disks": { one: "1 disk", other: "{count} disks" },
  "some-moves": { one: "1 move", other: "{count} moves" },

  // What else a report tells
  slip: "This is exactly what a program prints when {slip}.",
  wasted: "The first wasted move is move {move}, on line {line}: {reading}.",
  first: "Read “{text}” on line {line} as {reading}.",
  "named-move": "disk {disk} from {from} to {to}",
  "unnamed-move": "the top disk from {from} to {to}",
  assumed: "Assumed from the moves: {list}.",
  "assumed-from": "start on {from}",
  "assumed-to": "target {to}",
  "assumed-nothing": "Nothing was assumed.",
  "from-zero": "Disk 0 is the smallest.",
  skipped: {
    one: "Skipped 1 line that is no move.",
    other: "Skipped {count} lines that are no moves.",
  },
  "skipped-nothing": "No line was skipped.",
  "skipped-more": "… and {count} more",

  // The page
  checking: "Checking…",
  cancelled: "Cancelled. Paste another text, or choose a file.",
  "cannot-check": "The text could not be checked.",
  field: "the {name} field",
  "limit-elsewhere": "the hanoi command's --max-bytes",
  "line-range": "Lines {first}–{last}",
  "wordless-line": "Line {line}, without words",
  "board-from-one": "The board numbers the disks from 1.",
  "board-partial": "The list is so long that the board has only a part of it.",

  // The command
  waiting: "Paste the moves and press Ctrl-D, or name a file.",

  // Wrong calls
  "cannot-read": "Unreadable. The file cannot be read: {reason}.",
  "bad-pattern": '{option} must have {to}, and {from} or {disk}, each once, not "{value}".',
} satisfies Record<string, Message>;

export const sayOfCheck = speakerOf(checking, "en");
