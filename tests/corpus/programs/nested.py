def tower_of_hanoi(height):
    steps = []

    def step(n, a, b, c):
        if not n:
            return
        step(n - 1, a, c, b)
        steps.append(f"Move disk {n} from peg {a} to peg {c}")
        step(n - 1, b, a, c)

    step(height, 1, 2, 3)
    return steps
