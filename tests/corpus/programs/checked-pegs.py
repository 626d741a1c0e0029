from dataclasses import dataclass, field
from typing import List

@dataclass
class Rod:
    name: str
    disks: List[int] = field(default_factory=list)

    def push(self, d: int) -> None:
        if self.disks and self.disks[-1] < d:
            raise ValueError("bigger on smaller")
        self.disks.append(d)

    def pop(self) -> int:
        return self.disks.pop()

def shift(k: int, a: Rod, b: Rod, c: Rod) -> None:
    if k == 1:
        c.push(a.pop())
    else:
        shift(k - 1, a, c, b)
        shift(1, a, b, c)
        shift(k - 1, b, a, c)

N = 5
x, y, z = Rod("X"), Rod("Y"), Rod("Z")
for d in range(N, 0, -1):
    x.push(d)
shift(N, x, y, z)
print(x, y, z)
