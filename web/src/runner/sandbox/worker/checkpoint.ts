// Puts Python back as it was, in milliseconds. Starting it afresh would take seconds.
import type { PyodideAPI } from "pyodide";

/** What is used of Pyodide's private Emscripten module. The version is pinned. */
interface Runtime {
  HEAPU8: Uint8Array;
  /** How many JavaScript values Python holds. */
  _hiwire_num_refs(): number;
  FS: PyodideAPI["FS"] & { streams: ({ fd: number } | null)[] };
}

/** Memory never shrinks, so a worker that has grown more than this many times is let go. */
const MOST_GROWTH = 4;

/** Every path under `folder`, each before its parent, with what would show a change to it. */
function* listFiles(fs: Runtime["FS"], folder = ""): Generator<[string, string]> {
  for (const name of fs.readdir(folder || "/")) {
    const path = `${folder}/${name}`;
    if (name === "." || name === ".." || path === "/proc") continue;
    const { mode, size, mtime } = fs.lstat(path);
    if (fs.isDir(mode)) yield* listFiles(fs, path);
    yield [path, String(fs.isFile(mode) ? [mode, size, Number(mtime)] : mode)];
  }
}

/** Returns a function that removes the files made since, and tells if the rest are unchanged. */
function checkpointFiles(fs: Runtime["FS"]): () => boolean {
  const files = new Map(listFiles(fs));
  const streams = [...fs.streams];
  const folder = fs.cwd();
  return () => {
    for (const stream of fs.streams) {
      if (stream && !streams.includes(stream)) fs.close(stream as Parameters<typeof fs.close>[0]);
    }
    fs.chdir(folder);
    for (const [path] of listFiles(fs)) {
      if (!files.has(path)) fs[fs.isDir(fs.lstat(path).mode) ? "rmdir" : "unlink"](path);
    }
    const isOpenStill = streams.every((stream, fd) => !stream || fs.streams[fd] === stream);
    return isOpenStill && String([...listFiles(fs)]) === String([...files]);
  };
}

/**
 * Returns a function that goes back to this moment. All of Python's state is in its memory, but
 * for its files and the JavaScript values that it holds. The function gives false where those
 * cannot be put back, and then this Python must not be used again.
 */
export function checkpoint(pyodide: PyodideAPI): () => boolean {
  const runtime = (pyodide as unknown as { _module: Runtime })._module;
  const memory = runtime.HEAPU8.slice();
  const heldValues = runtime._hiwire_num_refs();
  const restoreFiles = checkpointFiles(runtime.FS);
  return () => {
    if (runtime._hiwire_num_refs() !== heldValues) return false;
    if (runtime.HEAPU8.length > MOST_GROWTH * memory.length) return false;
    runtime.HEAPU8.set(memory);
    runtime.HEAPU8.fill(0, memory.length);
    try {
      return restoreFiles();
    } catch {
      return false;
    }
  };
}
