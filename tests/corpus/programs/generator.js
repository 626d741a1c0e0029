function* solve({ disks, from, to, using }) {
  if (disks === 0) return;
  yield* solve({ disks: disks - 1, from, to: using, using: to });
  yield { disk: disks, from, to };
  yield* solve({ disks: disks - 1, from: using, to, using: from });
}

console.table([...solve({ disks: 3, from: "A", to: "C", using: "B" })]);
