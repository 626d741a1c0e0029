import type { Table } from "../i18n/english.js";

/** What the site's scripts say. The rest of its English is in its HTML, marked by `data-say`. */
export const siteMessages = {
  "unknown-option": 'There is no option "{value}". There are {choices}.',
  "no-puzzle": "These options make no puzzle.",
  "rules-classic": "Any disk may go to any peg, but never onto a smaller one.",
  "rules-cyclic":
    "Disks go only one way round: {first} to {second}, {second} to {third}, {third} to {first}.",
  "rules-adjacent": "Disks go only to a neighbouring peg, never between {first} and {third}.",
  scattered: "Scattered",
  invitation: "New to recursion? Take the lesson",
  "next-taller": "Next: {taller} disks",
  "next-carry": "Next: {taller} disks, carrying {count} as one",
  "next-again": "Try it in three gestures",
  "next-watch": "Watch it run",
  "next-blanks": "Next: write it yourself",
  "next-python": "Next: write it in Python",
  "next-variation": "Next: try a variation",
  "tower-failing": {
    one: "The smallest tower that fails: {count} disk",
    other: "The smallest tower that fails: {count} disks",
  },
  "tower-tried": { one: "Tried with {count} disk", other: "Tried with {count} disks" },
  "gestures-ask": "Can you do it in three gestures?",
  "gestures-made": "Three gestures, three lines of code",
  "gesture-tower": "A tower of {count}",
  "gesture-disk": "The largest disk",
  "earlier-program": { one: "{time}, {count} line", other: "{time}, {count} lines" },
  "share-copied": "Copied.",
  "share-selected": "Copying is blocked here. The text is selected for you.",
  "share-saved": "Saved as {file}.",
  "share-unsure": "If nothing was saved, copy this text into a file named {file}.",
  "share-failed": "The file could not be made, because {file} did not load.",
  "file-cannot-run":
    "A single file cannot run programs. This is the program, and below it the solver's own recursion.",
  title: "Towers of Hanoi",
} satisfies Table;
