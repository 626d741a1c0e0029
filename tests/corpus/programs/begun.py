def hanoi(n, source, target, spare):
    if n == 1:
        print(source, "->", target)

hanoi(3, "A", "C", "B")
