// The one wasm instance, and its exports as wasm/*.cpp declares them. A `string` result is JSON
// unless its type says otherwise.
import { createModule, packedWasm } from "bundled:engine";
import type { Position, PuzzleOptions } from "./types.js";

export interface Spec {
  pegs: number;
  variant: number;
  start: Position;
  goal: Position;
}

export interface Run {
  pegs: number;
  variant: number;
  disks: number;
  from: number;
  to: number;
  base: number;
  attempt: string;
}

export type TypedOptions = Record<keyof PuzzleOptions, string>;

/** Two characters for each move: its disk, and its packed hop. */
type PackedMoves = string;

type PlainText = string;

export interface Wasm {
  parseOptions(options: TypedOptions): string;
  survey(spec: Spec): string;
  play(spec: Spec, diskIsNamed: boolean, disk: number, from: number, to: number): string;
  replay(spec: Spec, hops: Uint8Array): string;
  solve(spec: Spec): string;
  positionAfter(spec: Spec, moves: string): Position;
  movesAfter(spec: Spec, skip: string, take: number): PackedMoves;
  carry(spec: Spec, from: number, to: number, disks: number, skip: string, take: number): string;
  traceAt(run: Run, moves: string, frame: number): string;
  callAt(run: Run, path: Uint8Array): string;
  locate(run: Run, path: Uint8Array, returned: boolean): string;
  explainHint(spec: Spec): string;
  reviewAttempt(run: Run): string;
}

/** One grading, which lives in the module until it is deleted. */
interface Grader {
  /** The next run that it needs, or "". */
  next(): string;
  record(recording: Uint8Array): void;
  hasVerdict(): boolean;
  report(): string;
  playback(tower: number): string;
  delete(): void;
}

/** The module for Node and check.html. The embed script's has only the above. */
export interface FullWasm extends Wasm {
  readPosition(spec: Spec): string;
  blocksAfter(spec: Spec, skip: string, take: string): Uint32Array;
  openCheck(of: TypedOptions, pattern: string, ignore: string, max: string, keep: number): boolean;
  checkBuffer(): Uint8Array;
  feedCheck(size: number): boolean;
  keptMoves(): Uint32Array;
  takeKeptText(): PlainText;
  finishCheck(): string;
  /** `least` and `most` are 0 where no towers are stated. */
  Grader: new (
    puzzle: TypedOptions,
    least: number,
    most: number,
    wantsOptimal: boolean,
    wantsRecursion: boolean,
  ) => Grader;
}

export function inflate(base64: string): Promise<ArrayBuffer> {
  const packed = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const inflated = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}

const instantiate = async (): Promise<Wasm> =>
  (await createModule({ wasm: await inflate(packedWasm) })) as Wasm;

let instance: Promise<Wasm> | undefined;

export function loadWasm(): Promise<Wasm> {
  instance ??= instantiate();
  return instance;
}
