import argparse

NAMES = ["A", "B", "C"]

def solve(n, i, j):
    if n == 0:
        return 0
    k = 3 - i - j
    before = solve(n - 1, i, k)
    print(NAMES[i], "->", NAMES[j])
    after = solve(n - 1, k, j)
    return before + 1 + after

parser = argparse.ArgumentParser()
parser.add_argument("--disks", type=int, required=True)
print(solve(parser.parse_args().disks, 0, 2), "moves")
