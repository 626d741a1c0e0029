from typing import List, Optional, Tuple

def hanoi(n: int, src: str = "A", dst: str = "C", tmp: str = "B",
          moves: Optional[List[Tuple[str, str]]] = None) -> List[Tuple[str, str]]:
    if moves is None:
        moves = []
    if n > 0:
        hanoi(n - 1, src, tmp, dst, moves)
        moves.append((src, dst))
        hanoi(n - 1, tmp, dst, src, moves)
    return moves

if __name__ == "__main__":
    result = hanoi(3)
    assert len(result) == 7
    print("ok")
