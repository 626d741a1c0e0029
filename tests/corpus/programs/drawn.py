DISKS = 4
towers = {"A": list(range(DISKS, 0, -1)), "B": [], "C": []}

def draw():
    for level in range(DISKS - 1, -1, -1):
        row = ""
        for name in "ABC":
            width = towers[name][level] if level < len(towers[name]) else 0
            row += ("#" * width + "|" + "#" * width).center(2 * DISKS + 3)
        print(row)
    print()

def move(start, end):
    disk = towers[start].pop()
    if towers[end] and towers[end][-1] < disk:
        raise ValueError("larger on smaller")
    towers[end].append(disk)
    draw()

def solve(count, start, end, temp):
    if count == 0:
        return
    solve(count - 1, start, temp, end)
    move(start, end)
    solve(count - 1, temp, end, start)

draw()
solve(DISKS, "A", "C", "B")
