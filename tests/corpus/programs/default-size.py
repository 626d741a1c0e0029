import os, time

class Hanoi:
    def __init__(self, size):
        self.size = size
        self.poles = [[0] * size for _ in range(3)]
        self.poles[0] = list(range(1, size + 1))
        self.moves = 0

    def top(self, p):
        for i, d in enumerate(self.poles[p]):
            if d:
                return i
        return self.size

    def draw(self):
        os.system('cls' if os.name == 'nt' else 'clear')
        for row in range(self.size):
            print(''.join(('=' * p[row] + '|' + '=' * p[row]).center(2 * self.size + 3) for p in self.poles))
        print('Moves:', self.moves)
        time.sleep(0.4)

    def step(self, a, b):
        i, j = self.top(a), self.top(b) - 1
        self.poles[b][j], self.poles[a][i] = self.poles[a][i], 0
        self.moves += 1
        self.draw()

    def solve(self, n=None, a=0, b=2, c=1):
        if n is None:
            n = self.size
        if n:
            self.solve(n - 1, a, c, b)
            self.step(a, b)
            self.solve(n - 1, c, b, a)

game = Hanoi(4)
game.draw()
game.solve()
