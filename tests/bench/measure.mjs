// Timing and reporting for the benchmarks. Only ratios within one run are judged.

/** The least time, in seconds, of each function. They take turns, so that noise falls on all. */
export function bestTimes(functions, rounds = 7) {
  const times = functions.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [at, run] of functions.entries()) {
      const began = performance.now();
      run();
      times[at] = Math.min(times[at], (performance.now() - began) / 1000);
    }
  }
  return times;
}

/** Prints a ratio beside its target, and fails the run on a miss. */
export function report(title, ratio, { least = 0, most = Infinity }, detail) {
  const holds = ratio >= least && ratio <= most;
  const target = most < Infinity ? `at most ${most}` : `at least ${least}`;
  console.log(`${holds ? "ok  " : "MISS"} ${title}: ${ratio.toFixed(2)} (${target}; ${detail})`);
  if (!holds) process.exitCode = 1;
}
