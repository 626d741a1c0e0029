def hanoi(n, source, spare, target, depth=0):
    pad = "  " * depth
    print(f"{pad}hanoi({n}, {source}, {spare}, {target})")
    if n == 0:
        return
    hanoi(n - 1, source, target, spare, depth + 1)
    print(f"{pad}Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, source, target, depth + 1)

for disks in (1, 2, 3):
    print(f"--- {disks} disks ---")
    hanoi(disks, "A", "B", "C")
