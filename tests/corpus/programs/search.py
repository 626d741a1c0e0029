from collections import deque

def solve(n):
    start, goal = (0,) * n, (2,) * n
    prev = {start: None}
    q = deque([start])
    while q:
        s = q.popleft()
        if s == goal:
            break
        for a in range(3):
            if a not in s:
                continue
            d = s.index(a)
            for b in range(3):
                if b != a and b not in s[:d]:
                    t = s[:d] + (b,) + s[d + 1:]
                    if t not in prev:
                        prev[t] = (s, a, b)
                        q.append(t)
    path = []
    while prev[goal]:
        goal, a, b = prev[goal]
        path.append("ABC"[a] + "->" + "ABC"[b])
    return path[::-1]

print(*solve(3), sep="\n")
