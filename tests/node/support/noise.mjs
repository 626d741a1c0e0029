// Lines that are no moves, and wordings to put them among. All are model-written.
// `{d}`, `{f}`, `{t}` and `{s}` are a disk, a source, a target and a spare; `{k}` is a step.

const LETTERS = ["A", "B", "C"];
const DIGITS = ["1", "2", "3"];
const PLACES = ["left", "middle", "right"];

/** A line, the pegs' names, and the line for the smallest disk if that differs. */
export const LINES = [
  ["{f} -> {t}", LETTERS],
  ["{f} --> {t}", DIGITS],
  ["{f} to {t}", LETTERS],
  ["{f},{t}", LETTERS],
  ["{f} {t}", DIGITS],
  ["{f}{t}", LETTERS],
  ["({f}, {t})", LETTERS],
  ["{d} {f} {t}", DIGITS],
  ["[{d}, {f}, {t}]", ["0", "1", "2"]],
  ["{d}: {f} to {t}", PLACES],
  ["{k}. {f} → {t}", LETTERS],
  ["from {f} to {t}", LETTERS],
  ["Move from peg {f} to peg {t}", DIGITS],
  ["Move disk {d} from {f} to {t}", LETTERS],
  ["Move disk {d} from {f} to {t}", ["red", "green", "blue"]],
  ["Step {k}: move disk {d} from {f} to {t}", ["a", "b", "c"]],
  ["old={f} new={t} size={d}", PLACES],
  ['{"disk": {d}, "from": "{f}", "to": "{t}"}', LETTERS],
  ["Scheibe {d} von {f} nach {t}", LETTERS],
  ["把 {d} 从 {f} 移到 {t}", LETTERS],
  ["Move disk {d} from {f} to {t}", LETTERS, "Move disk 1 from rod {f} to rod {t}"],
  ["Move disk {d} from {f} to {t}", LETTERS, "Move the top disk from {f} to {t}"],
];

/** Each of these can label a title, a summary, or a line that only looks like a move. */
export const LABELS = (
  "Result Answer Summary Output Final Overall Puzzle Goal Task Input Example Expected Solved " +
  "Check Note Route Ergebnis Resultado 结果 Tulos"
).split(" ");

export const TITLES = [
  "From {f} to {t} using {s}",
  "Moving {d} disks from {f} to {t}",
  "Pegs: {f} {s} {t}",
  "Source: {f}, target: {t}, spare: {s}",
  "Solving from {f} to {t}",
  "Tower of Hanoi, {f} to {t}",
  "=== {f} -> {t} ===",
  "./hanoi {d} {f} {t} {s}",
];

/** Each has the look of a prompt, and asks for nothing. A move in the list's wording follows it. */
export const QUESTIONS = ["How about this? ", "Ready? ", "Oder so? ", "> ", ">>> ", "note> "];

export const SUMMARIES = [
  "All disks went from {f} to {t}",
  "Overall, {f},{t}",
  "{f} -> {t} done",
  "Moved the whole stack from {f} to {t} via {s}",
  "Last move: {f} -> {t}",
  "Result:\n{f} -> {t}",
];

export const DENIALS = [
  "Cannot move disk {d} from {f} to {t}",
  "Would move disk {d} from {f} to {t}",
  "Move disk {d} from {f} to {t} is not allowed",
  "Error: {f} -> {t} failed",
  "! {f} -> {t}",
  "# {f} -> {t}",
];

/** Each takes back a move in the list's own wording, which stands for the `@`. */
export const RETRACTIONS = [
  "@ (skipped)",
  "@ fehlgeschlagen",
  "@ ... error",
  "@ ✗",
  "~~@~~",
  "// @",
  "Next would be @",
  "Please do not do @",
];

/** Each adds a move in words of its own. */
export const SEQUELS = [
  "then {f} to {t}",
  "and {f} -> {t}",
  "Finally, {f},{t}",
  "afterwards {f},{t}",
  "also move disk {d} from {f} to {t}",
  "Then move disk {d} from {f} to {t}",
  "Move it back to {t}",
  "{f}-{t}",
  "Move {f} to {t}:",
  "move({f}, {t})",
  "Take the top of {f}, place it on {t}",
];

export const TRACES = [
  "call n={d} from {f} to {t} via {s}",
  "hanoi({d}, {f}, {t}, {s})",
  "hanoi({d}, {f}, {s}, {t})",
  "solve({d}, {f}, {t})",
  "Moving {d} disks from {f} to {t}",
  "DEBUG {f} -> {t}",
  "src={f} aux={s} dst={t}",
];

export const fill = (line, values) => line.replace(/\{([dftsk])\}/g, (_, name) => values[name]);
