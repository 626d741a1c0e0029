// Blocking input and output, which keeps memory flat and needs none of Node's streams.
import { readSync, writeSync } from "node:fs";

export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error;

/** "no such file or directory" */
export const reasonOf = ({ message, code }: NodeJS.ErrnoException): string =>
  /^\w+: ([^,]+)/.exec(message)?.[1] ?? String(code);

/** A pipe that another process made non-blocking asks to be tried again. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!isSystemError(error) || error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export const read = (file: number, buffer: Uint8Array): number =>
  patiently(() => readSync(file, buffer, 0, buffer.length, null));

/** Returns false if nobody is reading any more. */
export function print(text: string | Uint8Array, file = 1): boolean {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  try {
    for (let at = 0; at < bytes.length; ) at += patiently(() => writeSync(file, bytes, at));
    return true;
  } catch (error) {
    if (isSystemError(error) && (error.code === "EPIPE" || error.code === "ECONNRESET"))
      return false;
    throw error;
  }
}

/** Spells out whatever could drive a terminal or reorder a line, in a way that JSON also reads. */
export const harmless = (line: string): string =>
  line.replace(
    /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export function complain(message: string): void {
  print(`hanoi: ${harmless(message)}\n`, 2);
}
