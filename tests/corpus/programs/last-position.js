const rods = [[4, 3, 2, 1], [], []];

function shift(height, from, to) {
  if (height < 1) return;
  const spare = 3 - from - to;
  shift(height - 1, from, spare);
  rods[to].push(rods[from].pop());
  shift(height - 1, spare, to);
}

shift(4, 0, 2);
console.log(rods);
