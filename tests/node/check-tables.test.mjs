// A table's heading says which column is which, in whatever words its author chose.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { solution } from "./support/lists.mjs";

const hanoi = await load();

const LAYOUTS = {
  CSV: (cells) => cells.join(","),
  tabs: (cells) => cells.join("\t"),
  Markdown: (cells) => `| ${cells.join(" | ")} |`,
  "fixed widths": (cells) => cells.map((cell) => `${cell}`.padEnd(14)).join(""),
};

const HEADINGS = [
  { disk: "n", from: "from", to: "to" },
  { disk: "piece number", from: "From Peg", to: "To Peg" },
  { from: "from_rod", to: "to_rod", disk: "size" },
  { to: "to", from: "from", disk: "n" },
  { step: "#", disk: "Disk No", from: "from", to: "to" },
  { step: "#", from: "from", to: "to", disk: "piece" },
  { step: "i", disk: "n", from: "fromPeg", to: "toPeg" },
  { step: "Move No", from: "Source peg", to: "Target peg", disk: "n" },
  { step: "Move No", disk: "n", from: "From Peg", to: "To Peg", remark: "Remarks" },
  { remark: "status", disk: "n", from: "from", to: "to" },
  { step: "step", disk: "Disk to move", from: "From", to: "To" },
];

const PEG_NAMES = ["ABC", "123", "012"];

function tableOf(layout, heading, names, moves) {
  const rows = moves.map(({ disk, from, to }, at) => {
    const values = { step: at + 1, disk, from: names[from], to: names[to], remark: "checked" };
    return Object.keys(heading).map((column) => values[column]);
  });
  return `${[Object.values(heading), ...rows].map(layout).join("\n")}\n`;
}

for (const [title, layout] of Object.entries(LAYOUTS)) {
  test(`a table is read by its heading, right or wrong: ${title}`, () => {
    for (const heading of HEADINGS) {
      for (const names of PEG_NAMES) {
        const check = (moves, disks) => {
          const text = tableOf(layout, heading, names, moves);
          return { text, ...hanoi.check(text, { disks, from: names[0], to: names[2] }) };
        };
        for (const disks of [1, 2, 3, 4]) {
          const { verdict, text } = check(solution(disks), disks);
          assert.equal(verdict, "optimal", text);
        }
        const { problem, text } = check(solution(4).with(3, { disk: 3, from: 0, to: 2 }), 4);
        assert.deepEqual([problem?.code, problem?.line], ["larger-on-smaller", 5], text);
      }
    }
  });
}
