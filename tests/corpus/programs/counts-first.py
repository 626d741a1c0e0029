def count(n):
    return 0 if n == 0 else 2 * count(n - 1) + 1

def hanoi(n, a, b, c, verbose=True):
    if n == 0:
        return 0
    total = hanoi(n - 1, a, c, b, verbose)
    if verbose:
        print(a, '->', c)
    return total + 1 + hanoi(n - 1, b, a, c, verbose)

n = int(input())
print(hanoi(n, 1, 2, 3, False))
assert count(n) == 2 ** n - 1
if n <= 20:
    hanoi(n, 1, 2, 3)
