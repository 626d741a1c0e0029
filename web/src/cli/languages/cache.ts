// A language's runtime is compiled once for each toolchain, and kept in the user's cache.
import { existsSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Processes, removeFolder } from "../process/processes.js";

function cacheFolder(processes: Processes): string {
  const { XDG_CACHE_HOME, HOME } = process.env;
  const home = XDG_CACHE_HOME || (HOME && join(HOME, ".cache"));
  try {
    if (!home) return processes.makeFolder();
    mkdirSync(join(home, "hanoi-tower/runtimes"), { recursive: true });
    removeFolder(mkdtempSync(join(home, "hanoi-tower/runtimes/trial-")));
    return join(home, "hanoi-tower/runtimes");
  } catch {
    // Then it lasts only as long as the command.
    return processes.makeFolder();
  }
}

/**
 * A folder with `files` in it, and with what `build` has made of them. Undefined if that fails.
 * `toolchain` tells one compiler from another.
 */
export async function builtRuntime(
  processes: Processes,
  toolchain: string,
  files: Record<string, string>,
  build: (folder: string) => Promise<boolean>,
): Promise<string | undefined> {
  const { createHash } = await import("node:crypto");
  const cache = cacheFolder(processes);
  const folder = join(
    cache,
    createHash("sha256")
      .update(JSON.stringify([toolchain, files]))
      .digest("hex")
      .slice(0, 24),
  );
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    writeFileSync(join(draft, path), text);
  }
  try {
    if (await build(draft)) renameSync(draft, folder);
  } catch {
    // Another command has just built the same.
  }
  removeFolder(draft);
  return existsSync(folder) ? folder : undefined;
}
