class Solution:
    def hanota(self, A, B, C):
        self.shift(len(A), A, B, C)

    def shift(self, n, A, B, C):
        if n == 1:
            C.append(A.pop())
            return
        self.shift(n - 1, A, C, B)
        C.append(A.pop())
        self.shift(n - 1, B, A, C)
