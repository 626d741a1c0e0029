class Disk:
    def __init__(self, size):
        self.size = size
    def __repr__(self):
        return "#" * self.size

class Node:
    def __init__(self, disk, below):
        self.disk, self.below = disk, below

class Pole:
    def __init__(self, label):
        self.label, self.top = label, None
    def put(self, disk):
        self.top = Node(disk, self.top)
    def take(self):
        node, self.top = self.top, self.top.below
        return node.disk

def transfer(count, here, there, elsewhere):
    if count > 0:
        transfer(count - 1, here, elsewhere, there)
        disk = here.take()
        there.put(disk)
        print(disk, "from", here.label, "to", there.label)
        transfer(count - 1, elsewhere, there, here)

poles = [Pole(x) for x in "PQR"]
for s in (3, 2, 1):
    poles[0].put(Disk(s))
transfer(3, *poles)
