// Texts that try the checker, each with its model-labelled outcome: the verdict, and then the
// problem's code and line, or the warnings.
import { arrows, each, lines, objects, pairs, sentences, spliced, triples } from "./snippets.mjs";

/** `[what, text, outcome, options]` */
export const TEXTS = [
  // Skipping any of these lines would repair the list.
  [
    "a move without its target",
    lines(spliced(sentences(3), 3, "Move disk 2 from A to")),
    "unreadable damaged-move 4",
  ],
  [
    "a move without its source",
    lines(sentences(3), "Move disk 1 to B"),
    "unreadable damaged-move 8",
  ],
  [
    "a move to no peg",
    lines(spliced(sentences(3), 3, "Move disk 1 from B to None")),
    "unreadable damaged-move 4",
  ],
  [
    "a move between no pegs",
    lines(spliced(sentences(3), 3, "Move disk 1 from null to null")),
    "unreadable damaged-move 4",
  ],
  ["a negative disk", lines("Move disk -1 from A to C", sentences(3)), "unreadable damaged-move 1"],
  [
    "a first row with NaN",
    lines(
      "disk,from,to",
      "NaN,A,B",
      each(3, (d, f, t) => [d, f, t].join()),
    ),
    "unreadable damaged-move 2",
  ],
  [
    "a garbled word",
    lines(spliced(sentences(3), 3, "Mvoe dsik 2 frm B to A")),
    "unreadable damaged-move 4",
  ],
  [
    "an extra move in other words",
    lines(sentences(3), "Then take disk 1 off C and put it onto A."),
    "incomplete",
  ],
  [
    "an arrow without its target",
    lines(spliced(arrows(3), 3, "B ->")),
    "unreadable damaged-move 4",
  ],
  [
    "an arrow without its source",
    lines(spliced(arrows(3), 3, "-> B")),
    "unreadable damaged-move 4",
  ],
  [
    "a chain of arrows",
    lines(spliced(arrows(3).slice(1), 0, "A -> C -> B")),
    "unreadable damaged-move 1",
  ],
  ["a row too long", lines(spliced(pairs(3).slice(0, 6), 6, "1 3 2")), "unreadable damaged-move 7"],
  ["a row too short, at the end", lines(pairs(3), "3"), "unreadable damaged-move 8"],
  ["a row with a word", lines(spliced(pairs(3), 3, "2 undefined")), "unreadable damaged-move 4"],
  ["a short item", `[${spliced(triples(3), 3, "[2, 1]").join(", ")}]`, "unreadable damaged-move 1"],
  ["a null item", `[${spliced(triples(3), 3, "null").join(", ")}]`, "unreadable damaged-move 1"],
  [
    "an object without a target",
    JSON.stringify([...objects(3), { disk: 1, from: "C" }], null, 1),
    "unreadable damaged-move 38",
  ],
  [
    "a lone peg on one line",
    lines(spliced(arrows(3), 3, "B").join(", ")),
    "unreadable damaged-move 1",
  ],
  [
    "a wrong item under a right comment",
    lines(
      "moves = [",
      each(
        3,
        (d, f, t, k) => `# Move disk ${d} from ${f} to ${t}\n[${d}, ${k === 4 ? 1 : f}, ${t}],`,
        "012",
      ),
      "]",
    ),
    "illegal wrong-peg 9",
  ],
  [
    "right prose, and then a wrong answer",
    lines(sentences(3), "", `moves = [${triples(3).slice(1).join(", ")}]`),
    "unreadable several-lists 9",
  ],
  [
    "disks by size",
    lines(
      each(
        3,
        (d, f, t) => `Move the ${["large", "medium", "small"][d - 1]} disk from ${f} to ${t}`,
      ),
    ),
    "unreadable no-moves",
  ],
  [
    "a counter in place of the disk",
    lines(each(3, (_, f, t, k) => `Move disk ${k} from ${f} to ${t}`)),
    "illegal wrong-peg 3",
  ],
  [
    "the height in place of the disk",
    lines(each(3, (_, f, t) => `Move 3 from ${f} to ${t}`)),
    "illegal covered 1",
  ],

  // None of these is the whole of a solution.
  ["a heading alone", "Solving the puzzle from A to C\n", "unreadable no-moves"],
  ["a tower moved at once", "Move 3 disks from A to C\n", "unreadable no-moves"],
  ["a journey", "We flew from Paris to London.\n", "unreadable no-moves"],
  ["nothing", "", "unreadable no-moves"],
  [
    "a heading for more disks",
    lines("Solution for 4 disks", sentences(3)),
    "unreadable needs-disks 1",
  ],
  ["a total for more disks", lines(arrows(3), "Total moves: 1,023"), "unreadable needs-disks 8"],
  [
    "a picture of more disks",
    lines("[[4, 3, 2, 1], [], []]", triples(3)),
    "unreadable needs-disks 1",
  ],
  ["a cut word", `${lines(sentences(3))}Mov`, "incomplete cut-off"],
  [
    "a cut name",
    each(3, (_, f, t) => `${f} -> ${t}`, ["left", "middle", "right"])
      .join("\n")
      .slice(0, -2),
    "incomplete cut-off",
  ],
  ["an unclosed list", `[${triples(3).join(", ")},`, "incomplete cut-off"],
  ["an ellipsis at the end", `${arrows(3).join(", ")}, …`, "incomplete elided"],
  [
    "an ellipsis in a comment",
    lines(
      "[",
      triples(3).map((row) => `${row},`),
      "# ... and so on",
      "]",
    ),
    "incomplete elided",
  ],
  ["a thought alone", lines("<think>", sentences(3)), "unreadable no-moves"],
  ["a zero byte", `${lines(sentences(3))}\0`, "unreadable binary"],

  // These get a question, and not a wrong verdict.
  [
    "each move told twice",
    lines(
      each(
        3,
        (d, f, t) => `Moving disk ${d} from ${f} to ${t}\nOK, disk ${d} has gone from ${f} to ${t}`,
      ),
    ),
    "unreadable unclear-line 2",
  ],
  ["a goal worded as a move", lines("Goal: A -> C", arrows(4)), "unreadable unclear-line 1"],
  [
    "prose that quotes a move",
    lines(sentences(3), "Note that we move disk 3 from A to C only once."),
    "unreadable unclear-line 8",
  ],
  [
    "the target first, in unknown words",
    lines(each(3, (d, f, t) => `Levy ${d} tankoon ${t} tangosta ${f}`)),
    "unreadable unclear-order 1",
  ],
  ["targets alone", lines(each(3, (d, _, t) => `Disk ${d} -> ${t}`, "123")), "unreadable no-moves"],
  ["a two-way arrow", lines(each(3, (_, f, t) => `${f} <-> ${t}`)), "unreadable no-direction 1"],
  [
    "runs of 1, 2 and 3 disks",
    lines([1, 2, 3].flatMap((disks) => [`n = ${disks}`, ...sentences(disks)])),
    "unreadable several-lists 3",
  ],
  [
    "a second attempt",
    lines(sentences(3), "Or again:", sentences(3)),
    "unreadable several-lists 8",
  ],
  [
    "a recipe before the list",
    lines(
      "Move 2 disks from A to B",
      "Move disk 3 from A to C",
      "Move 2 disks from B to C",
      sentences(3),
    ),
    "unreadable not-single-moves 1",
  ],

  [
    "a depth that could be the disk",
    lines(each(4, (d, f, t) => `[depth ${5 - d}] ${f} -> ${t}`)),
    "unreadable unclear-order 1",
  ],

  // These are right.
  [
    "a recipe in words above the list",
    lines(
      "For 3 disks:",
      "Move the largest disk from A to C",
      "Move 2 disks from B to C",
      sentences(3),
    ),
    "optimal",
  ],
  ["semicolons between pairs", each(3, (_, f, t) => `${f},${t}`, "123").join(";"), "optimal"],
  ["a thought without its opening tag", lines(sentences(2), "</think>", sentences(3)), "optimal"],
  [
    "headings between the moves",
    lines(
      "# 3 disks",
      "**Step 1: move the top 2 disks from A to B**",
      spliced(sentences(3), 3, "**Step 2: move the largest disk**"),
      "That is all: the tower went from A to C.",
    ),
    "optimal",
  ],
  [
    "a picture that looks like a move",
    lines(
      "Start: [[3, 2, 1], [], []]",
      `moves = [${triples(3).join(", ")}]`,
      "End: [[], [], [3, 2, 1]]",
    ),
    "optimal",
  ],
  [
    "calls among the moves",
    lines(
      "Disks: 3",
      each(
        3,
        (d, f, t) =>
          `hanoi(n=${d}, from=${f}, to=${t}, via=${[..."ABC"].find((peg) => peg !== f && peg !== t)})\nMove ${f} => ${t}`,
      ),
    ),
    "optimal",
  ],
  ["a total after bare rows", lines(pairs(2), "3"), "optimal"],
  ["a prompt before a bare row", `Enter n: ${lines(pairs(3))}`, "optimal"],
  ["a source and target in the heading", lines("Source: A, Destination: C", arrows(3)), "optimal"],
  ["a time at the end", lines(pairs(3), "Elapsed: 0.003 s"), "optimal"],
  ["a wrong total", lines(sentences(3), "Done in 8 moves"), "optimal count-differs"],
  ["a heading for fewer disks", lines("Disks: 2", sentences(3)), "optimal disks-differ"],
  ["old Mac line ends", sentences(3).join("\r"), "optimal"],
  [
    "much prose first",
    lines(Array(3000).fill("Let me think about the parity of this puzzle again."), sentences(3)),
    "optimal",
  ],
  [
    "keys in any order",
    lines(
      objects(4).map(({ disk, from, to }, at) =>
        JSON.stringify(
          [
            { disk, from, to },
            { to, disk, from },
            { from, to, disk },
          ][((at * at) % 7) % 3],
        ),
      ),
    ),
    "optimal",
  ],
  [
    "a title above bare rows",
    lines(
      "Towers of Hanoi report 2024",
      "",
      "step,disk,from,to",
      each(3, (d, f, t, k) => [k, d, f, t].join(), "123"),
      ",,,",
    ),
    "optimal",
  ],
];

/** A report as `TEXTS` gives its outcome. */
export const outcomeOf = ({ verdict, problem, warnings }) =>
  [verdict, problem?.code, problem?.line, ...(problem ? [] : warnings.map(({ code }) => code))]
    .filter(Boolean)
    .join(" ");
