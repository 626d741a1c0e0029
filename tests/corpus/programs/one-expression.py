def hanoi(n, a, b, c):
    return [] if n == 0 else (
        hanoi(n - 1, a, c, b)
        + [f"{a} to {c}"]
        + hanoi(n - 1, b, a, c)
    )

print("\n".join(hanoi(3, "A", "B", "C")))
