package course.week5;

import java.util.Scanner;

public class Homework {
  public static void main(String[] args) {
    System.out.print("Enter number of disks: ");
    int n = new Scanner(System.in).nextInt();
    System.out.println("The moves are:");
    moveDisks(n, 'A', 'B', 'C');
  }

  static void moveDisks(int n, char from, char to, char aux) {
    if (n == 0) return;
    moveDisks(n - 1, from, aux, to);
    System.out.println("Move disk " + n + " from " + from + " to " + to);
    moveDisks(n - 1, aux, to, from);
  }
}
