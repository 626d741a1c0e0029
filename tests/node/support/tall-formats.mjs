// Formats in which a move takes several lines. Each writes a list of `{disk, from, to}`.

const lines = (...parts) => `${parts.flat().join("\n")}\n`;
const fieldLines = (move, line) => Object.entries(move).map(line);

export const TALL_FORMATS = {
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
