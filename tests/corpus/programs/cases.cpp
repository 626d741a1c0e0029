#include <cstdio>

void solve(int n, int a, int b) {
  if (n == 0) return;
  solve(n - 1, a, 6 - a - b);
  std::printf("%d %d\n", a, b);
  solve(n - 1, 6 - a - b, b);
}

int main() {
  int tests = 0, n = 0;
  std::scanf("%d", &tests);
  while (tests-- > 0 && std::scanf("%d", &n) == 1) {
    std::printf("%d\n", (1 << n) - 1);
    solve(n, 1, 3);
  }
}
