// Keeps the results of slow steps from one build to the next.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../../build/cache", import.meta.url));

/**
 * What `compute(input)` gives. It runs again only when the input or its own text has changed.
 * @param {string} name
 * @param {Buffer} input
 * @param {(input: Buffer) => Uint8Array | Promise<Uint8Array>} compute
 */
export async function cached(name, input, compute) {
  const folder = `${CACHE}/${name}`;
  const file = `${folder}/${createHash("sha256").update(`${compute}`).update(input).digest("hex")}`;
  if (!existsSync(file)) {
    const result = await compute(input);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    // An interrupted build must not leave half a file under the final name.
    writeFileSync(`${file}.part`, result);
    renameSync(`${file}.part`, file);
  }
  return readFileSync(file);
}
