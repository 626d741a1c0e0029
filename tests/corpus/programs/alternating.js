const N = 4;
const pegs = { A: [], B: [], C: [] };
for (let d = N; d >= 1; d--) pegs.A.push(d);

function legalMove(x, y) {
  const top = (peg) => pegs[peg].at(-1) ?? Infinity;
  const [from, to] = top(x) < top(y) ? [x, y] : [y, x];
  pegs[to].push(pegs[from].pop());
  console.log(`${from} to ${to}`);
}

const pairs = N % 2 === 0 ? ["AB", "AC", "BC"] : ["AC", "AB", "BC"];
for (let i = 0; i < 2 ** N - 1; i++) {
  legalMove(...pairs[i % 3]);
}
