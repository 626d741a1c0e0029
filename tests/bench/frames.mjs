// The cost of a frame with every panel, in Chromium: script, style and layout.
import { Page } from "../browser/support/page.mjs";
import { host, mount } from "../browser/support/tower.mjs";
import { report } from "./measure.mjs";

const page = await Page.launch("chromium");

/** Seeks to moves of disk 1, where the stack is deepest, spread over the whole solution. */
const seekAround = (disks, count) =>
  page.run(
    (disks, count) => {
      const length = 2n ** BigInt(disks) - 1n;
      const began = performance.now();
      for (let seek = 0n; seek < count; seek++) {
        tower().seek(((seek * 0x9e3779b97f4a7c15n) % length) | 1n);
        tower().getBoundingClientRect();
      }
      events.length = 0;
      return (performance.now() - began) / count;
    },
    disks,
    count,
  );

async function frameCost(disks) {
  await mount(page, `mode="watch" disks="${disks}" panels="code stack tree moves map"`);
  let best = Infinity;
  for (let round = 0; round < 5; round++) best = Math.min(best, await seekAround(disks, 100));
  return best;
}

/** The frames that a page draws in 3 s while two elements play. */
async function framesOfTwo(...puzzles) {
  const tags = puzzles.map((puzzle) => `<hanoi-tower mode="watch" ${puzzle}></hanoi-tower>`);
  await host(page, tags.join(""));
  return page.run(async () => {
    for (const each of document.querySelectorAll("hanoi-tower")) each.play();
    let count = 0;
    for (const end = performance.now() + 3000; performance.now() < end; count++) {
      await new Promise(requestAnimationFrame);
    }
    return count;
  });
}

/** From the start of the embed script until every figure is ready and a frame has been drawn. */
async function timeToRespond(count) {
  const tag = '<hanoi-tower mode="watch" panels="code stack tree"></hanoi-tower>';
  await page.host(`<!doctype html><title>Figures</title>${`<p>Text.</p>${tag}`.repeat(count)}
    <script>const began = performance.now();</script>
    <script src="hanoi.js"></script>
    <script>
      window.elapsed = Promise.all([...document.querySelectorAll("hanoi-tower")].map((each) => each.ready))
        .then(() => new Promise(requestAnimationFrame))
        .then(() => new Promise((resolve) => setTimeout(resolve)))
        .then(() => performance.now() - began);
    </script>`);
  return page.run(() => elapsed);
}

async function pageSize() {
  await page.cdp("HeapProfiler.collectGarbage");
  const { usedSize } = await page.cdp("Runtime.getHeapUsage");
  return { heap: usedSize, nodes: await page.run(() => $$("*").length) };
}

try {
  const small = await frameCost(4);
  const large = await frameCost(64);
  report(
    "Frame at 64 disks to one at 4",
    large / small,
    { most: 16 },
    `${large.toFixed(1)} ms and ${small.toFixed(1)} ms`,
  );
  const before = await pageSize();
  for (let round = 0; round < 20; round++) await seekAround(64, 100);
  const after = await pageSize();
  const growth = Math.max(after.heap / before.heap, after.nodes / before.nodes);
  report(
    "Page after 2,000 more frames, to before",
    growth,
    { most: 1.1 },
    `heap ${after.heap >> 10} KiB, ${after.nodes} elements`,
  );
  const fourPegs = 'pegs="4" start="BCABCABCABA"';
  const unlike = await framesOfTwo(fourPegs, 'pegs="5" start="ABCDABCDA"');
  const alike = await framesOfTwo(fourPegs, fourPegs);
  const counts = `${unlike} and ${alike} in 3 s`;
  report("Frames of two unlike elements, to two alike", unlike / alike, { least: 0.8 }, counts);

  let [few, many] = [Infinity, Infinity];
  for (let round = 0; round < 7; round++) {
    few = Math.min(few, await timeToRespond(3));
    many = Math.min(many, await timeToRespond(100));
  }
  const times = `${many.toFixed(0)} ms and ${few.toFixed(0)} ms`;
  report("A page of 100 figures responds, to one of 3", many / few, { most: 3 }, times);
} finally {
  await page.close();
}
