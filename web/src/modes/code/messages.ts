import type { Table } from "../../i18n/english.js";
import type { ProgramKey } from "../../runner/messages.js";
import type { Context } from "../../views/view.js";
import type { HelpKey } from "../help/messages.js";
import type { Program } from "./program.js";
import { starterMessages } from "./starters.js";

/** The grader's own sentences are in runner/messages.ts. */
export const messages = {
  ...starterMessages,
  "program-task":
    "Make the function print the moves for n disks, or paste a program of your own. Then press Run.",
  "program-python-names":
    'Python reserves the word {keyword}, so write {source} for "from" and {target} for "to".',
  "program-task-board": "Your program has to move the tower, one disk at a time.",
  "program-task-from": "Your program has to move the tower from {from} to another peg.",
  "program-task-way": "Your program has to move the tower from {from} to {to}.",
  "program-task-fewest": "Use the fewest moves.",
  "program-task-recursion": "Use recursion.",
  "program-needs-tower": '{option} "{value}" needs one whole tower to move to another peg.',
  "program-editor": "Your program in {language}",
  "program-keys": "Escape, then Tab, leaves the editor. Ctrl+Enter runs.",
  "program-stop": "Stop",
  "program-start-again": "Start again",
  "program-bring-back": "Bring my text back",
  "program-open": "Open",
  "program-earlier-texts": "Open a text that you typed earlier",
  "program-earlier-text": { one: "{time}, {count} line", other: "{time}, {count} lines" },
  "program-most-disks": "A program is tried, and shown, on up to {count} disks.",
  "program-compiled":
    "This looks like {language}, which does not run in this page. On your computer, {command} writes a page to step through. Or run it yourself, and paste its output on Hanoi Tower's Check page.",

  "program-preparing": "Getting ready…",
  "program-downloading": "Loading Python: {done} of {total} MB…",
  "program-starting": "Starting {language}…",
  "program-running": "Running your program…",
  "program-seeking-fix": "Looking for a fix…",
  "program-no-fix":
    "No one-line fix was found. There may be more than one mistake: mend this one first.",
  "program-tip-base": "Begin it with a test that returns when no disks are left.",
  "program-tip-indent": "Check the indentation: it says which block a line belongs to.",
  "program-tip-plan":
    "Before this move, have the function call itself to take the n - 1 smaller disks to the spare peg. After it, call it again to bring them back on top.",
  "program-tip-quotes": "A peg's name is text, and needs quotes: {name}.",
  "program-tip-move": "There is no {name} here: to make a move, print it.",
  "program-stopped": "The run was stopped.",
  "program-too-long": "That was not pasted: a program may have at most {most} characters.",
  "program-out-of-date": "You have changed the program since this run. Press Run again.",
  "program-silent-frame": "{file} did not answer. Check your connection, and try again.",
  "program-start-failed":
    "{language} could not start. Press Run again, or reload the page. The browser said: {reason}",

  "program-towers": "Towers tried",
  "program-tower-solved": { one: "{count} disk: solved", other: "{count} disks: solved" },
  "program-tower-failed": { one: "{count} disk: fails", other: "{count} disks: fails" },
  "program-tower-unclear": { one: "{count} disk: unclear", other: "{count} disks: unclear" },

  "program-top-level": "main program",
  "program-at-start": "This is your program at its start. Press Play, or go one step at a time.",
  "program-at-line": "Line {line} is about to run.",
  "program-at-call": "Line {line} is about to call {call}.",
  "program-entered": "A new call: {call}.",
  "program-returned": "{call} has returned.",
  "program-at-failure": "It goes wrong here. Step back to see what led to it.",
  "program-fails-at-once": "It goes wrong at its very start.",
  "program-at-cut": "The program goes on from here. Only its beginning is shown.",
  "program-at-end": "The program ends here.",
  "program-needs-run": "Run your program to see its calls.",
  "program-no-output": "What your program prints shows here.",
  "program-no-run": "This program has no run to step through.",
} satisfies Table;

type RulesKey = "rules-cyclic" | "rules-adjacent";

export type CodeKey = keyof typeof messages | ProgramKey | HelpKey | RulesKey | "panel-output";
export type CodeContext = Context<CodeKey, Program>;
