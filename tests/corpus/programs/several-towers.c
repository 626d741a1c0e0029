#include <stdio.h>

void solve(int n, char from, char to, char via) {
  if (n == 0) return;
  solve(n - 1, from, via, to);
  printf("Move disk %d from %c to %c\n", n, from, to);
  solve(n - 1, via, to, from);
}

int main(void) {
  for (int n = 2; n <= 4; n++) {
    printf("n = %d\n", n);
    solve(n, 'A', 'C', 'B');
  }
}
