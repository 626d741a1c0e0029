// Checks a file a slice at a time, so that the page stays alive between them.
import { openCheck } from "../../api/check.js";
import { parseOptions } from "../../api/puzzle.js";
import { pack } from "../../engine/notation.js";
import { plainPuzzle } from "../../engine/plain.js";
import type { CheckOptions, Report } from "../../engine/report.js";
import { type FullWasm, loadWasm, type Wasm } from "../../engine/wasm.js";

const SLICE = 2 ** 18;

/** The lines of so many moves are kept. */
const MOST_KEPT = 2 ** 20;

/** So much of a text is kept to be shown. */
const MOST_LINES = 2 ** 22;
const LONGEST_LINE = 2 ** 18;

/** A file up to this size is read to its end, even if its verdict is known sooner. */
const MOST_READ_ON = 2 ** 25;

/** The board takes in so many moves, spelled out, without holding the page up. */
export const MOST_SPELLED = 2 ** 16;

export interface Checked {
  report: Report;
  /** The text's lines, as the core decodes them, and whether they are all there and whole. */
  text: string[];
  isTextWhole: boolean;
  /** The line and the packed hop of each move that was kept, an illegal one included. */
  lines: Uint32Array;
  hops: Uint32Array;
  /** How many of a long list's first moves are the solver's own, which the board need not be told. */
  solved: number;
}

async function countSolved(wasm: Wasm, report: Report, hops: Uint32Array): Promise<number> {
  if (report.verdict === "unreadable" || hops.length <= MOST_SPELLED) return 0;
  const { start, goal, rules, names, moves } = report;
  const parsed = parseOptions(wasm, { start, goal, rules, pegs: names.length });
  const solution = plainPuzzle(wasm, parsed).solution();
  const most = BigInt(Math.min(moves, hops.length));
  let count = 0;
  for (const move of solution.moves(0n, most < solution.length ? most : solution.length)) {
    if (pack(move) !== hops[count]) break;
    if (++count % MOST_SPELLED === 0) await new Promise((resume) => setTimeout(resume));
  }
  return count;
}

/** Throws for bad options, and once `signal` is aborted. */
export async function checkFile(
  file: Blob,
  options: CheckOptions,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Checked> {
  const wasm = (await loadWasm()) as FullWasm;
  signal.throwIfAborted();
  const check = openCheck(wasm, options, MOST_KEPT);
  const text = [""];
  let isTextWhole = file.size <= MOST_READ_ON;
  function keepText(): void {
    const kept = wasm.takeKeptText();
    const added = text.length > MOST_LINES ? [] : `${text.pop()}${kept}`.split("\n");
    for (const line of added) text.push(line.slice(0, LONGEST_LINE));
    isTextWhole &&= added.length > 0 && added.every((line) => line.length <= LONGEST_LINE);
  }
  for (let at = 0, wantsMore = true; wantsMore && at < file.size; at += SLICE) {
    const bytes = new Uint8Array(await file.slice(at, at + SLICE).arrayBuffer());
    signal.throwIfAborted();
    wantsMore = check.feed(bytes) || isTextWhole;
    keepText();
    onProgress((at + bytes.length) / file.size);
  }
  const report = check.finish();
  keepText();
  if (text.at(-1) === "") text.pop();
  const kept = wasm.keptMoves();
  const every = (offset: number): Uint32Array =>
    new Uint32Array(kept.length / 2).map((_, at) => kept[2 * at + offset]);
  const [lines, hops] = [every(0), every(1)];
  const solved = await countSolved(wasm, report, hops);
  signal.throwIfAborted();
  return { report, text, isTextWhole, lines, hops, solved };
}
