// Texts that options settle, in the form of `TEXTS`.
import { arrows, each, lines, pairs } from "./snippets.mjs";

export const SETTLED = [
  [
    "targets alone, by a pattern",
    lines(each(3, (d, _, t) => `Disk ${d} -> ${t}`)),
    "optimal",
    { pattern: "Disk {disk} -> {to}", from: "A" },
  ],
  [
    "targets alone, without a start",
    lines(each(3, (d, _, t) => `Disk ${d} -> ${t}`)),
    "unreadable needs-from",
    { pattern: "Disk {disk} -> {to}" },
  ],
  [
    "a column order, by a pattern",
    lines(each(3, (d, f, t) => `${f} ${t} ${d}`, "123")),
    "optimal",
    { pattern: "{from} {to} {disk}" },
  ],
  [
    "disks by size, by a pattern",
    lines(each(3, (d, f, t) => `${["small", "medium", "large"][d - 1]} disk: ${f} ${t}`)),
    "optimal",
    { pattern: "{_} disk: {from} {to}" },
  ],
  [
    "pairs of digits, by a pattern",
    lines(each(3, (_, f, t) => f + t, "123")),
    "optimal",
    { pattern: "{from}{to}" },
  ],
  ["digits in one row, by a pattern", pairs(3).join(" "), "optimal", { pattern: "{from} {to}" }],
  [
    "a pattern under a title",
    lines(
      "My solution",
      each(3, (_, f, t) => `${f} ${t}`, "xyz"),
    ),
    "optimal",
    { pattern: "{from} {to}" },
  ],
  [
    "names of two words",
    lines(each(3, (_, f, t) => `${f} to ${t}`, ["old town", "new town", "harbour"])),
    "optimal",
    { names: "old town,new town,harbour" },
  ],
  [
    "other names than those given",
    lines(arrows(3)),
    "unreadable unknown-peg 1",
    { names: "x,y,z" },
  ],
  ["a letter for a numbered peg", lines(pairs(3)), "optimal", { from: "A", to: "C" }],
  ["a target that the text lacks", lines(arrows(3)), "unreadable unknown-peg", { to: "Z" }],
  ["a limit on bytes", lines(arrows(3)), "unreadable too-long", { maxBytes: 20 }],
];
