// Each language's worker, from the files in dist/code.
import { loadBeside } from "../../engine/beside.js";
import type { TracedLanguage } from "../tracer.js";

export interface WorkerSource {
  script: string;
  /** Python's wasm and library. A script tells no progress as it loads, so they come in parts. */
  parts: string[];
}

/** What code/python.js and code/javascript.js export. */
interface WorkerFile {
  script: string;
  parts: { path: string; bytes: number }[];
}

/** `onProgress` hears of bytes as they are when gzipped, which is how a server sends them. */
export async function download(
  language: TracedLanguage,
  onProgress: (done: number, total: number) => void,
): Promise<WorkerSource> {
  const { script, parts } = await loadBeside<WorkerFile>(`code/${language}.js`);
  const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const texts: string[] = [];
  // One at a time: side by side they would share the line, and all arrive at the end.
  for (const { path, bytes } of parts) {
    onProgress(done, total);
    texts.push(await loadBeside<string>(path));
    done += bytes;
  }
  return { script, parts: texts };
}
