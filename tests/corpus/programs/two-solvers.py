def recursive(n, a, b, c):
    if n > 0:
        recursive(n - 1, a, c, b)
        print("Move from", a, "to", c)


def iterative(n):
    for k in range(1, 2**n):
        print((k & k - 1) % 3, "->", ((k | k - 1) + 1) % 3)


n = int(input())
recursive(n, "A", "B", "C")
iterative(n)
