// `hanoi grade` on right and wrong programs, against one plain compile and run of each.
import { bestTimes, report } from "./measure.mjs";
import { folderOf, hanoi, runPlainly, sample, seconds, withMistake } from "./programs.mjs";

/** Programs for each way to make moves and to take the height. */
const INTERPRETED = {
  Python: ["counter.py", "three-calls.py", "accumulator.py", "nested.py", "peg-class.py"],
  JavaScript: ["game.js", "generator.js", "exported.js", "contest.js"],
};
const COMPILED = {
  Java: ["fixed.java", "three-files/Main.java"],
  C: ["fixed.c", "scanf.c"],
  "C++": ["stacks.cpp", "cases.cpp"],
  Go: ["callback.go"],
};
/** A folder has so many copies that their plain runs take this long, as a class's would. */
const PLAIN_SECONDS = 3;

/** The times of one job on the right programs, of one on the wrong ones, and of the plain runs. */
function timesOf(files) {
  const [once] = bestTimes([() => files.map(sample).forEach(runPlainly)], 2);
  const copies = Math.ceil(PLAIN_SECONDS / once);
  const [right, wrong] = [sample, withMistake].map((find) =>
    Array(copies).fill(files.map(find)).flat(),
  );
  const grading = (programs, status) => {
    const folder = folderOf(programs);
    return () => hanoi(["grade", ".", "--jobs", "1", "--repair"], folder, status);
  };
  return bestTimes([grading(right, 0), grading(wrong, 1), () => right.forEach(runPlainly)], 2);
}

for (const [language, files] of Object.entries(INTERPRETED)) {
  const [right, wrong, plain] = timesOf(files);
  report(`right ${language}, to plain runs`, right / plain, { most: 5 }, seconds(right, plain));
  report(`wrong ${language}, to right`, wrong / right, { most: 10 }, seconds(wrong, right));
}

for (const [language, files] of Object.entries(COMPILED)) {
  const [right, wrong, plain] = timesOf(files);
  report(`right ${language}, to plain runs`, right / plain, { most: 3 }, seconds(right, plain));
  report(`wrong ${language}, to plain runs`, wrong / plain, { most: 10 }, seconds(wrong, plain));
}
