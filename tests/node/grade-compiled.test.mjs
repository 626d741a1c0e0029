// What is particular to Java, C, C++ and Go: their files, their compilers and their probes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { reportsOf, shellWith } from "./support/command.mjs";

const inJava = (secondCall) => `public class Hanoi {
  static void solve(int n, char from, char to, char spare) {
    if (n == 0) return;
    solve(n - 1, from, spare, to);
    System.out.println(from + " -> " + to);
    solve(n - 1, ${secondCall});
  }
  public static void main(String[] words) {
    solve(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B');
  }
}`;
const [RIGHT, WRONG] = [inJava("spare, to, from"), inJava("to, spare, from")];

const summaries = (run) =>
  reportsOf(run).map(({ file, verdict, blame }) =>
    [file, verdict, blame?.code, blame?.line, blame?.facts.symbol].filter(Boolean).join(" "),
  );

test("classes of one name in one folder never mix, and a JUnit test is not the program", () => {
  const shell = shellWith({
    "ada.java": RIGHT,
    "ben.java": WRONG,
    "HanoiTest.java":
      "import org.junit.Test;\npublic class HanoiTest { @Test public void runs() { Hanoi.main(null); } }",
  });
  const run = shell("hanoi grade . --json");
  assert.deepEqual(summaries(run), ["ada.java correct", "ben.java wrong not-there 6"]);
  assert.match(run.stderr, /HanoiTest\.java: it is a test/);
});

test("a compile error has its line and its symbol, in any locale", () => {
  const shell = shellWith({
    "a.c": "int main(void) {\n  return discs;\n}",
    "b.cpp": "int main() {\n  return discs;\n}",
    "c.go": "package main\nfunc main() { println(discs) }",
    "d.java":
      "class Hanoi {\n  public static void main(String[] words) { System.out.println(discs); }\n}",
  });
  assert.deepEqual(
    summaries(shell('LC_ALL=ja_JP.UTF-8 LANGUAGE=ja "$CLI" grade . --json')),
    ["a.c", "b.cpp", "c.go", "d.java"].map((file) => `${file} wrong syntax-error 2 discs`),
  );
});

test("a program that prints something else with probes is judged by its plain output", () => {
  // Probes make a function's code longer.
  const inC = (firstCall) => `#include <stdio.h>
void solve(int n, char from, char to, char spare) {
  if (n == 0) return;
  solve(n - 1, ${firstCall});
  printf("Move disk %d from %c to %c\\n", n, from, to);
  solve(n - 1, spare, to, from);
}
int main(void) {
  int n;
  scanf("%d", &n);
  printf("The solver takes %ld bytes\\n", (long)((char *)main - (char *)solve));
  solve(n, 'A', 'C', 'B');
}`;
  const shell = shellWith({ "right.c": inC("from, spare, to"), "wrong.c": inC("from, to, spare") });
  const [right, wrong] = shell("hanoi grade .").stdout.split("\n");
  assert.match(right, /^right\.c: correct: .*Only its output was judged\. It behaved differently/);
  assert.match(
    wrong,
    /^wrong\.c: wrong: .*the first recursive call has its pegs in the wrong order.*Only its output/,
  );
});

test("edits of C that do not compile cost the others nothing, and an older dialect is traced", () => {
  const shell = shellWith({
    "pegs.c": `#include <stdio.h>
typedef struct { char name; } Peg;
void solve(int n, Peg from, Peg to, Peg spare) {
  bool isDone = n == 0;
  if (isDone) return;
  solve(n - 1, from, spare, to);
  printf("%c -> %c\\n", from.name, to.name);
  solve(n - 1, to, spare, from);
}
int main(void) {
  Peg a = {'A'}, b = {'B'}, c = {'C'};
  solve(3, a, c, b);
}`,
  });
  const [{ blame, repair, recursive }] = reportsOf(shell("hanoi grade pegs.c --json --repair"));
  assert.deepEqual(
    [blame.line, repair.inserted, recursive],
    [8, ["  solve(n - 1, spare, to, from);"], true],
  );
});
