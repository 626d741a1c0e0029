// Texts to try. The checker reads them as it would any other.

export const EXAMPLES: Record<string, string> = {
  right: `Enter the number of disks: 3
Move disk 1 from rod A to rod C
Move disk 2 from rod A to rod B
Move disk 1 from rod C to rod B
Move disk 3 from rod A to rod C
Move disk 1 from rod B to rod A
Move disk 2 from rod B to rod C
Move disk 1 from rod A to rod C
Total moves: 7
`,

  swapped: `$ python3 hanoi.py 3
Move disk 1 from left to right
Move disk 2 from left to middle
Move disk 1 from right to left
Move disk 3 from left to right
Move disk 1 from middle to right
Move disk 2 from middle to left
Move disk 1 from right to middle
`,

  detour: `1 -> 3
1 -> 2
3 -> 1
1 -> 2
1 -> 3
2 -> 1
2 -> 3
1 -> 3
`,

  positions: `A: [3, 2, 1]  B: []  C: []
A: [3, 2]  B: []  C: [1]
A: [3]  B: [2]  C: [1]
A: [3]  B: [2, 1]  C: []
A: []  B: [2, 1]  C: [3]
A: [1]  B: [2]  C: [3]
A: [1]  B: []  C: [3, 2]
A: []  B: []  C: [3, 2, 1]
`,

  chat: `Here is a solution for 4 disks:

moves = [
  [1, 0, 1], [2, 0, 2],
  [1, 1, 2], [3, 0, 1],
  [1, 2, 0], [2, 2, 1],
  [1, 0, 1], [4, 0, 2],
  [1, 1, 2], [2, 1, 0],
  [3, 1, 2], [1, 0, 1],
  [2, 0, 2], [1, 1, 2]
]

All the disks are now on peg 2.
`,
};
