function towerOfHanoi(n, a = 'A', b = 'B', c = 'C') {
  return n < 1 ? [] : [
    ...towerOfHanoi(n - 1, a, c, b),
    `Move ${n} from ${a} to ${c}`,
    ...towerOfHanoi(n - 1, b, a, c),
  ];
}

describe('hanoi', () => {
  it('takes 7 moves', () => expect(towerOfHanoi(3)).toHaveLength(7));
});
