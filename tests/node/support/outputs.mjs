// What learners' programs print, right and wrong, in the form of `TEXTS`.
import { arrows, each, lines, pairs, sentences, triples } from "./snippets.mjs";

/** The base case prints rightly, and the recursive case prints `line`. */
const withRecursiveLine = (line, base = (d, f, t) => `Move disk ${d} from ${f} to ${t}`) =>
  lines(each(4, (d, f, t) => (d === 1 ? base : line)(d, f, t)));

const everyDisk = (disk) => lines(each(3, (_, f, t) => `Move disk ${disk} from ${f} to ${t}`));

const CRASHES = {
  Python: ["Traceback (most recent call last):", '  File "h.py", line 3, in hanoi'],
  Java: [
    'Exception in thread "main" java.lang.StackOverflowError',
    ...Array(50).fill("\tat W04.h(w04_overflow.java:1)"),
  ],
  Node: ["    at hanoi (/h.js:1:15)", "    at Module._compile (node:internal/loader:1521:14)"],
  "a shell script": ["run.sh: line 1: 16239 Aborted                 ./a.out"],
  Go: ["runtime: goroutine stack exceeds 1000000000-byte limit", "fatal error: stack overflow"],
  Rust: ["thread 'main' has overflowed its stack"],
  Ruby: ["h.rb:2:in `hanoi': stack level too deep (SystemStackError)"],
  C: ["Segmentation fault (core dumped)"],
};

export const OUTPUTS = [
  ...Object.entries(CRASHES).flatMap(([language, trace]) => [
    [`a crash in ${language} at once`, lines(trace), "unreadable crashed 1"],
    [`a crash in ${language} later`, lines(sentences(1), trace), "incomplete cut-by-crash"],
  ]),
  [
    "a crash after moves that could be read another way",
    lines(
      each(3, (d, f, t) => `Levy ${d} tangosta ${f} tankoon ${t}`),
      CRASHES.C,
    ),
    "incomplete cut-by-crash",
  ],
  ["a crash after a prompt", `Disks: ${lines(CRASHES.Python)}`, "unreadable crashed 1"],
  ["a crash after many moves", lines(sentences(12), CRASHES.Java), "incomplete cut-by-crash"],
  [
    "a crash after an illegal move",
    lines("A -> C", "A -> C", CRASHES.C),
    "illegal larger-on-smaller 2",
  ],
  [
    "talk of crashes",
    lines(
      "With one exception: none.",
      sentences(3),
      "RecursionError: past 1000 disks.",
      "Segmentation fault can occur too.",
    ),
    "optimal",
  ],

  ["an error that was caught", lines("java.util.InputMismatchException", sentences(3)), "optimal"],

  ...["None", "undefined", "-1", "{n}", "{}", "%d", "$n", "n", "number None"].map((disk) => [
    `${disk} for every disk`,
    everyDisk(disk),
    "unreadable damaged-move 1",
  ]),
  ...[
    (_, f, t) => `(None, '${f}', '${t}')`,
    (_, f, t) => `Move {n} from ${f} to ${t}`,
    (d, f, t) => `Disk ${f}: ${d} -> ${t}`,
  ].map((line) => [
    `lines like ${line(1, "A", "C")}`,
    lines(each(3, line)),
    "unreadable damaged-move 1",
  ]),
  ...[
    (d, f, t) => `Move disk $D_${d}$ from $${f}$ to $${t}$`,
    (_, f, t) => `${f} \\text{to} ${t}`,
    (_, f, t) => `{"error": null, "from": "${f}", "to": "${t}"}`,
  ].map((line) => [`lines like ${line(1, "A", "C")}`, lines(each(3, line)), "optimal"]),
  [
    "the disk printed as the source",
    withRecursiveLine((d, f, t) => `Move disk ${f} from ${d} to ${t}`),
    "unreadable damaged-move 2",
  ],
  [
    "the disk printed as the target",
    withRecursiveLine((d, f, t) => `Move disk ${f} from ${t} to ${d}`),
    "unreadable damaged-move 2",
  ],
  [
    "a sentence that was not filled in",
    withRecursiveLine(() => "Move disk {n} from {source_peg} to {d}"),
    "unreadable damaged-move 2",
  ],
  [
    "an arrow that was not filled in",
    withRecursiveLine(
      () => "{source} -> {target}",
      (_, f, t) => `${f} -> ${t}`,
    ),
    "unreadable damaged-move 2",
  ],
  [
    "no spare peg",
    lines(each(4, (d, f, t) => `Move disk ${d} from ${f} to ${t}`, ["A", "undefined", "C"])),
    "unreadable damaged-move 1",
  ],
  [
    "no spare peg among names",
    lines(each(3, (_, f, t) => `${f} -> ${t}`, ["left", "null", "right"])),
    "unreadable damaged-move 2",
  ],
  ["no line ends", sentences(4).join(""), "optimal"],
  [
    "no line ends and small letters, by a pattern",
    `${sentences(4).join("").toLowerCase()}\n`,
    "unreadable damaged-move 1",
    { pattern: "move disk {disk} from {from} to {to}" },
  ],

  [
    "pegs named for their roles in Spanish",
    lines(
      each(4, (d, f, t) => `Mover disco ${d} de ${f} a ${t}`, ["origen", "auxiliar", "destino"]),
    ),
    "optimal",
  ],
  [
    "disks as objects",
    lines(each(3, (d, f, t) => `Move Disk{size=${d}} from ${f} to ${t}`)),
    "optimal",
  ],
  ["a result of None after bare rows", lines(pairs(3), "None"), "optimal"],
  [
    "a first item without pegs",
    `[[1, null, null], ${triples(3).join(", ")}]`,
    "unreadable damaged-move 1",
  ],
  [
    "a peg of any name between two that are named for their roles",
    lines(each(2, (d, f, t) => `Mover disco ${d} de ${f} a ${t}`, ["Origen", "Medio", "Destino"])),
    "optimal",
  ],
  ...[
    ["Moves from A to C:", "Disk 2 on C\nDisk 1 on C"],
    ["Disk count: 3\nMove count: 7", "Move complete\nMove count: 7"],
  ].map(([above, below]) => [
    `${JSON.stringify(above)} above moves of several lines`,
    lines(
      above,
      each(3, (d, f, t, k) => `Move ${k}:\n Disk: ${d}\n From: ${f}\n To: ${t}`),
      below,
    ),
    "optimal",
  ]),
  [
    "a heading with from and to above other words",
    lines(
      "Moves from A to C:",
      each(3, (d, f, t) => `Mover disco ${d} de ${f} a ${t}`),
    ),
    "optimal",
  ],
  ...[
    ["unreadable unclear-order 1", {}],
    ["optimal", { pattern: "disk {disk} from {from} to {to}" }],
  ].map(([outcome, options]) => [
    "a heading with the keys of the moves below it",
    lines(
      "From: A\nTo: C",
      each(3, (d, f, t) => `\nDisk: ${d}\nFrom: ${f}\nTo: ${t}`),
    ),
    outcome,
    options,
  ]),
  ["a short word on every line", lines(Array(7).fill("Mover de uno")), "unreadable no-moves"],
  ["a heading in the list's own form", lines("from -> to", arrows(3)), "optimal"],
];

const fieldLines = (move, line) => Object.entries(move).map(line);

/** Forms in which a move takes several lines. Each writes a list of objects. */
export const TALL_FORMS = {
  JSON: (moves) => JSON.stringify({ task: { disks: 3, from: "A", to: "C" }, moves }, null, 1),
  "JSON arrays": (moves) => JSON.stringify(moves.map(Object.values), null, 1),
  "JSON objects, one after another": (moves) =>
    lines(moves.map((move) => JSON.stringify(move, null, 1))),
  YAML: (moves) =>
    lines(
      "disks: 3\nfrom: A\nto: C\nmoves:",
      moves.flatMap((move) => fieldLines(move, ([k, v], at) => `${at ? " " : "-"} ${k}: ${v}`)),
    ),
  XML: (moves) =>
    lines(
      "<moves>",
      moves.flatMap((move) => [
        "<move>",
        ...fieldLines(move, ([k, v]) => ` <${k}>${v}</${k}>`),
        "</move>",
      ]),
      "</moves>",
    ),
  paragraphs: (moves) =>
    lines(
      "Number of disks: 3",
      moves.flatMap((move) => [...fieldLines(move, ([k, v]) => `${k}: ${v}`), ""]),
      "Total: 7 moves",
    ),
  "Rust's debug form": (moves) =>
    lines(
      "[",
      moves.flatMap((move) => [
        "  Move {",
        ...fieldLines(move, ([k, v]) => `    ${k}: ${v},`),
        "  },",
      ]),
      "]",
    ),
};
