total = 0

def TowerOfHanoi(from_rod, to_rod, aux_rod, n):
    global total
    if n == 1:
        total += 1
        print("Step", total, ": move disc 1 from rod", from_rod, "to rod", to_rod)
    else:
        TowerOfHanoi(from_rod, aux_rod, to_rod, n - 1)
        total += 1
        print("Step", total, ": move disc", n, "from rod", from_rod, "to rod", to_rod)
        TowerOfHanoi(aux_rod, to_rod, from_rod, n - 1)

N = 4
print(f"Solving for {N} discs, from A to C")
TowerOfHanoi("A", "C", "B", N)
print("Total moves:", total)
