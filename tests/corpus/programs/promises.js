function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
function hanoi(n, a, b, c) {
  if (n === 0) return Promise.resolve();
  return hanoi(n - 1, a, c, b)
    .then(() => wait(500))
    .then(() => console.log("%s --> %s", a, b))
    .then(() => hanoi(n - 1, c, b, a));
}
hanoi(3, "A", "C", "B").then(() => console.log("All done!"));
