function hanoi(n, a, b, c, done) {
  if (n === 0) return done();
  hanoi(n - 1, a, c, b, function () {
    setTimeout(function () {
      console.log('Move %d from %s to %s', n, a, c);
      hanoi(n - 1, b, a, c, done);
    }, 200);
  });
}
hanoi(3, 'A', 'B', 'C', () => console.log('done'));
