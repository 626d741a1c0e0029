from dataclasses import dataclass

@dataclass
class Move:
    disk: int
    source: str
    target: str

def moves(disks, source, target, spare):
    if not disks:
        return
    for move in moves(disks[1:], source, spare, target):
        yield move
    yield Move(disks[0], source, target)
    for move in moves(disks[1:], spare, target, source):
        yield move

for move in moves([3, 2, 1], "A", "C", "B"):
    print(move)
