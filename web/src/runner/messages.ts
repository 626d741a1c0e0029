// Every word that the grader says of a program, in the page and in the terminal.
import type { ProgramBlameCode } from "../engine/grade.js";
import type { Message } from "../i18n/english.js";

/** `{name}` is the learner's function, and `{call}` one of its calls with the arguments. */
const blames = {
  "program-syntax-error": "The program cannot be run as it is written. {error}",
  "program-odd-space":
    "Line {line} has a character that looks like a space and is not one, as text that is copied from a web page often has. Type that line's spaces again.",
  "program-keyword-as-name":
    'Line {line} uses "{symbol}" as a name, but that word is a keyword of the language. Choose another name.',
  "program-crash": "Line {line} stops the program with an error. {error}",
  "program-exit-status": "The program ends with status {status}, which means that it failed.",
  "program-no-base-case":
    "{name} has no base case: it calls itself however few disks are left, so the calls never end.",
  "program-base-not-reached":
    "The test on line {line} never stops the calls: {parameter} goes {sizes}, and on for ever.",
  "program-base-falls-through":
    "The base case runs line {line} and then carries on into the recursive calls, so they never end.",
  "program-skips-base":
    "Line {line} steps over the base case: {parameter} goes {sizes}, and on for ever.",
  "program-not-smaller":
    "Line {line} calls {call}, which has no fewer disks than its caller, so the calls never end.",
  "program-endless-recursion":
    "The calls that line {line} makes go deeper and deeper, and never end.",
  "program-endless-loop": "The loop on line {line} never ends.",
  "program-too-much-output": "The program goes on printing, far more than the moves could take.",
  "program-out-of-time": "The program did not end in the time allowed.",
  "program-out-of-memory": "The program used up the memory allowed.",

  "program-base-moves-no-disk":
    "Line {line} lets {call} make a move, though it has no disk to move.",
  "program-base-leaves-disk":
    "Line {line} makes {call} a base case, and its one disk is never moved.",
  "program-base-too-large":
    "Line {line} makes {call} a base case, but it has more than one disk to move.",
  "program-wrong-height": {
    one: "Line {line} calls {call}, but the tower has 1 disk.",
    other: "Line {line} calls {call}, but the tower has {count} disks.",
  },
  "program-wrong-size": {
    one: "Line {line} calls {call}, but 1 disk lies on top of the largest.",
    other: "Line {line} calls {call}, but {count} disks lie on top of the largest.",
  },
  "program-wrong-source": "Line {line} takes disk {disk} from {peg}, but it stands on {from}.",
  "program-wrong-target":
    "Line {line} moves disk {disk} to {peg}, but {call} has to bring it to {to}.",
  "program-wrong-disk":
    "Line {line} names the wrong disk: the one that {call} has to move is disk {disk}.",
  "program-still-covered":
    "Line {line} moves disk {disk} while the smaller tower still stands on top of it, on {peg}.",
  "program-not-there": "Line {line} takes the smaller tower from {peg}, but it stands on {actual}.",
  "program-repeated-peg": "Line {line} calls {call}, which gives peg {peg} two jobs at once.",
  "program-extra-peg": "Line {line} calls {call}, but {peg} is not one of the three pegs.",
  "program-blocks-target":
    "Line {line} puts the smaller tower on {peg}, where disk {disk} has yet to go.",
  "program-move-too-late":
    "Line {line} moves disk {disk} too late: the smaller tower already stands on {peg}. The move belongs between the two calls.",
  "program-left-behind":
    "Line {line} leaves the smaller tower on {peg}, but it has to end on {to}.",
  "program-returns-early": "Line {line} returns before {call} has done all of its work.",
  "program-never-runs":
    "Line {line} can never run: it is in the same block as the return above it. Check its indentation, or the braces.",
  "program-missing-move": "{call} ends without moving its own disk, disk {disk}.",
  "program-missing-call":
    "{call} moves the smaller tower out of the way, but nothing brings it back on top of disk {disk}.",
  "program-result-dropped":
    "Line {line} calls {name}, but the moves that the call gives back are never used.",

  "program-illegal-move": "Move {move} is illegal. {reason}",
  "program-no-moves": "The program makes no move.",
  "program-unfinished": {
    one: "The program ends after 1 move, before the tower has been moved.",
    other: "The program ends after {count} moves, before the tower has been moved.",
  },
  "program-wrong-goal": "The tower ends on {peg}, not on {to}.",
  "program-not-fewest": "The program takes {moves} moves, where {fewest} would do.",
  "program-not-recursive":
    "The program moves the tower, but not by recursion, which was asked for.",

  "program-no-function":
    "No moves were found, and no function that could make them. Write a function that takes the number of disks, and call it.",
  "program-cannot-call":
    "It is unclear how to call {name}. Add a line at the end that calls it for three disks.",
  "program-needs-input":
    "The program asks for something besides the number of disks. Have it solve the puzzle without asking for more.",
  "program-unreadable-moves":
    "The moves could not be read. Add a line that prints each move, as in: A -> C",
  "program-unknown-peg": 'The program has no peg "{peg}". Use its own names for the pegs.',
  "program-needs-names":
    "These rules depend on the order of the pegs, and the program's names for them show none. State the names in order, or call the pegs A, B and C.",
  "program-disks-reversed":
    "The moves would be right if the largest disk had the smallest number. Number the disks from the smallest.",
  "program-other-moves":
    "The tower is solved, but line {line} also shows moves that solve no tower. Mend them, or take that line out if it is only for debugging.",
  "program-changing-start":
    "Every tower is solved, but some start on {peg} and others on {other}. The pegs' names may be mixed up.",
  "program-changing-goal":
    "Every tower is solved, but some end on {peg} and others on {other}. One of these may be the wrong peg.",
  "program-fixed-tower":
    "The program shows one fixed tower, and no way was found to give it another. Have it read the number of disks, or take that as a function's parameter.",
  "program-fails-when-varied":
    "The program could not be made to work with every number of disks. Keep that number in one variable, and work out the rest from it, such as the size of an array.",
  "program-too-slow": "The program does too much work to be followed to its end.",
  "program-not-called":
    "{name} works when it is called, but as it is written the program never gives it a tower to move.",
  "program-recursion-unseen":
    "The program moves the tower, but its calls were not traced, so it is not known whether it uses recursion.",
  "program-python-2": "The program is written for Python 2, and is run by Python 3. {error}",
  "program-unavailable": "The program needs something that is not available here. {error}",
  "program-cannot-run": "The program could not be run. {error}",
} satisfies Record<`program-${ProgramBlameCode}`, Message>;

export const programMessages = {
  ...blames,
  "program-crash-somewhere": "The program stops with an error. {error}",

  "program-unreadable-line":
    "Line {line} prints something, but no moves could be read in it. Word each move as in: A -> C",
  "program-cause": "The mistake is on line {line}.",
  "program-answers": "It was answered: {answers}",

  "program-correct": "It solves every tower from {least} to {count} disks.",
  "program-correct-one": {
    one: "It solves the tower of 1 disk.",
    other: "It solves the tower of {count} disks.",
  },
  "program-fails": { one: "It fails for 1 disk.", other: "It fails for {count} disks." },
  "program-fails-later": {
    one: "It works for 1 disk and fails for {smallest}.",
    other: "It works for {count} disks and fails for {smallest}.",
  },
  "program-wrong": "It does not work.",
  "program-unclear": "It is unclear whether this program is right.",
  "program-no-recursion": "No recursion was seen.",
  "program-not-varied": "The number of disks could not be varied, so only that tower was judged.",
  "program-more-moves": "It takes more moves than it needs.",
} satisfies Record<string, Message>;

export type ProgramKey = keyof typeof programMessages;
