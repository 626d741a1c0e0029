// Lists of moves, right and wrong, and a judge of them that shares nothing with the engine.

/** Moves as `{disk, from, to}`, with pegs 0 to 2. */
export function solution(disks, from = 0, to = 2) {
  if (disks === 0) return [];
  const spare = 3 - from - to;
  return [
    ...solution(disks - 1, from, spare),
    { disk: disks, from, to },
    ...solution(disks - 1, spare, to),
  ];
}

const tower = (disks, peg) =>
  [0, 1, 2].map((at) => (at === peg ? Array.from({ length: disks }, (_, up) => disks - up) : []));

/** The number, from 1, of the first illegal move; 0 if there is none. */
export function firstIllegal(moves, disks, start, namesDisks) {
  const pegs = tower(disks, start);
  const isIllegal = ({ disk, from, to }) => {
    const top = pegs[from].pop();
    const isBad = !top || from === to || (namesDisks && top !== disk) || pegs[to].at(-1) < top;
    pegs[to].push(top);
    return isBad;
  };
  return moves.findIndex(isIllegal) + 1;
}

/** The text of a list in one of `WORDINGS`, and the line that each move starts on. */
export function written({ move, names, head, foot, join }, moves, disks, start) {
  let pegs = tower(disks, start);
  let text = head(disks, moves.length);
  const lines = moves.map(({ disk: d, from, to }, at) => {
    pegs = pegs.map((stack, peg) => [
      ...stack.filter((each) => each !== d),
      ...(peg === to ? [d] : []),
    ]);
    if (at > 0) text += join;
    const line = text.split("\n").length;
    text += move({ d, f: names[from], t: names[to], k: at + 1, pegs }, disks, moves.length);
    return line;
  });
  return { text: `${text}${foot(disks, moves.length)}\n`, lines };
}

export const namesDisks = ({ move }) => {
  const text = (d) => move({ d, f: "A", t: "B", k: 1, pegs: [[], [], []] }, 3, 7);
  return text(1) !== text(2);
};
