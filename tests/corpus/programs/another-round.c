#include <stdio.h>

void move(int n, char a, char b, char c) {
  if (n == 0) return;
  move(n - 1, a, c, b);
  printf("Disk %d: %c -> %c\n", n, a, c);
  move(n - 1, b, a, c);
}

int main(void) {
  int n = 0;
  char again = 'y';
  while (again != 'n') {
    do {
      printf("From 3 to 9, the disks to move ");
      scanf("%d", &n);
    } while (n < 3 || n > 9);
    move(n, 'A', 'B', 'C');
    printf("Again? ");
    scanf(" %c", &again);
  }
}
