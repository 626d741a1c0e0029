def solve():
    n = int(input())
    out = []
    def go(n, a, b):
        if not n: return
        c = a ^ b
        go(n-1, a, c)
        out.append(f"{a} {b}")
        go(n-1, c, b)
    go(n, 1, 3)
    print(len(out))
    print("\n".join(out))
solve()
