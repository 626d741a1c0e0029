class Game {
  #count = 0;

  constructor(size) {
    this.size = size;
    this.rods = [Array.from({ length: size }, (_, i) => size - i), [], []];
  }

  move(from, to) {
    const disk = this.rods[from].pop();
    this.rods[to].push(disk);
    console.log(`${++this.#count}: disk ${disk}, rod ${from + 1} -> rod ${to + 1}`);
  }

  solve(n = this.size, from = 0, to = 2, via = 1) {
    if (n === 0) return;
    this.solve(n - 1, from, via, to);
    this.move(from, to);
    this.solve(n - 1, via, to, from);
  }
}

new Game(3).solve();
