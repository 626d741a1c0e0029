// A program that uses the package. It is type-checked against the declarations, then run.

import { load } from "hanoi-tower";

const puzzle = (await load()).puzzle({ disks: 3 });
const solution = puzzle.solution();
const length: bigint = solution.length;
console.log(length, puzzle.text(solution.move(4n)));

// @ts-expect-error If the declarations had decayed to `any`, this would pass.
export const misuse: string = solution.length;
