#include <stdio.h>

void towers(int n, char from, char to, char aux) {
  if (n == 1) {
    printf("\n Move disk 1 from peg %c to peg %c", from, to);
    return;
  }
  towers(n - 1, from, aux, to);
  printf("\n Move disk %d from peg %c to peg %c", n, from, to);
  towers(n - 1, aux, to, from);
}

int main(void) {
  int n;
  printf("Enter the number of disks : ");
  scanf("%d", &n);
  printf("The sequence of moves:\n");
  towers(n, 'A', 'C', 'B');
  return 0;
}
