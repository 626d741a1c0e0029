// Ways to print the pegs' contents. Each is model-written, after the habits of students' programs.

const ABC = ["A", "B", "C"];
const list = (stack) => `[${stack.join(", ")}]`;
const each =
  (show, between, names = ABC) =>
  (pegs) =>
    pegs.map((stack, at) => show(stack, names[at])).join(between);

/** Each gets three stacks, the largest disk first. */
export const NOTATIONS = {
  "three lists": each(list, " "),
  "three lists, top first": each((stack) => list(stack.toReversed()), " "),
  "nested lists": (pegs) => JSON.stringify(pegs),
  "a dict": (pegs) => `{${each((stack, peg) => `'${peg}': ${list(stack)}`, ", ")(pegs)}}`,
  tuples: each((stack) => `(${stack.join(", ")}${stack.length === 1 ? "," : ""})`, " "),
  deques: each((stack, peg) => `${peg}=deque(${list(stack)})`, " "),
  "a line a peg": (pegs) => `${each((stack, peg) => `${peg}: ${list(stack)}`, "\n")(pegs)}\n`,
  "a line a peg, without brackets": (pegs) =>
    `${each((stack, peg) => `Tower ${peg}: ${stack.join(" ")}`, "\n", [1, 2, 3])(pegs)}\n-----`,
  "a line a peg, top first": each((stack, peg) => `${peg} | ${stack.toReversed().join(" ")}`, "\n"),
  "named pegs": each((stack, peg) => `${peg}: ${list(stack)}`, "  ", ["left", "middle", "right"]),
  bars: each((stack) => stack.join(" "), " | "),
  "disks from 0": each((stack) => list(stack.map((disk) => disk - 1)), " "),
};

/** The positions that the moves go through, the first included. No move is checked. */
export function positionsOf(moves, disks, start = 0) {
  const tower = Array.from({ length: disks }, (_, up) => disks - up);
  const pegs = ABC.map((_, at) => (at === start ? tower : []));
  const positions = [structuredClone(pegs)];
  for (const { from, to } of moves) {
    pegs[to].push(pegs[from].pop());
    positions.push(structuredClone(pegs));
  }
  return positions;
}
