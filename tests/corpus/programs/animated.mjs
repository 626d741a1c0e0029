const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function hanoi(n, from, to, via) {
  if (n === 0) return;
  await hanoi(n - 1, from, via, to);
  console.log("%s → %s", from, to);
  await sleep(500);
  await hanoi(n - 1, via, to, from);
}

await hanoi(Number(process.argv[2] ?? 3), "A", "C", "B");
