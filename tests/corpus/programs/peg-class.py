class Peg:
    def __init__(self, name):
        self.name = name
        self.disks = []

    def give(self, other):
        other.disks.append(self.disks.pop())
        print(f"{self.name} gives {other.disks[-1]} to {other.name}")

    def move_disks(self, n, destination, buffer):
        if n <= 0:
            return
        self.move_disks(n - 1, buffer, destination)
        self.give(destination)
        buffer.move_disks(n - 1, destination, self)

n = 5
pegs = [Peg(name) for name in ("Left", "Middle", "Right")]
for size in range(n, 0, -1):
    pegs[0].disks.append(size)
pegs[0].move_disks(n, pegs[2], pegs[1])
