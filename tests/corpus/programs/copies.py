def hanoi(n, state, a, b, c):
    if n == 0:
        return state
    state = hanoi(n - 1, state, a, c, b)
    new = [list(p) for p in state]
    new[c].append(new[a].pop())
    print(new)
    return hanoi(n - 1, new, b, a, c)

n = 3
hanoi(n, [list(range(n, 0, -1)), [], []], 0, 1, 2)
