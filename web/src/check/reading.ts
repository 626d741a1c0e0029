// Checks a file a slice at a time, so that the page stays alive between them.
import { type CheckingWasm, openCheck } from "../engine/check.js";
import type { CheckOptions, Report } from "../engine/report.js";
import { loadWasm } from "../engine/wasm.js";
import { Text } from "./text.js";

const SLICE = 2 ** 18;

/** The board replays this many moves at most. */
const MOST_KEPT = 2 ** 20;

export interface Checked {
  report: Report;
  text: Text;
  /** The line and the packed hop of each move that was kept, an illegal one included. */
  lines: Uint32Array;
  hops: Uint32Array;
}

/** Throws for bad options, and once `signal` is aborted. */
export async function checkFile(
  file: Blob,
  options: CheckOptions,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Checked> {
  const wasm = (await loadWasm()) as CheckingWasm;
  signal.throwIfAborted();
  const check = openCheck(wasm, options, MOST_KEPT);
  const text = new Text();
  for (let at = 0, wantsMore = true; wantsMore && at < file.size; at += SLICE) {
    const bytes = new Uint8Array(await file.slice(at, at + SLICE).arrayBuffer());
    signal.throwIfAborted();
    text.add(bytes);
    wantsMore = check.feed(bytes);
    onProgress((at + bytes.length) / file.size);
  }
  const report = check.finish();
  const kept = wasm.keptMoves();
  const every = (offset: number): Uint32Array =>
    new Uint32Array(kept.length / 2).map((_, at) => kept[2 * at + offset]);
  return { report, text, lines: every(0), hops: every(1) };
}
