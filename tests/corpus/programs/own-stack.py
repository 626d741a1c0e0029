def hanoi(n):
    work = [(n, "A", "C", "B")]
    while work:
        size, a, c, b = work.pop()
        if size == 1:
            print(a, "->", c)
        else:
            work.append((size - 1, b, c, a))
            work.append((1, a, c, b))
            work.append((size - 1, a, b, c))

hanoi(3)
