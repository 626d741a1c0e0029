// The plain and the traced build each have a shell and a folder, so that both are made at once.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { type Launch, type Processes, removeFolder } from "../../process/processes.js";
import { Shell } from "../../process/shell.js";
import { once } from "../../process/toolchain.js";

export interface Shells {
  plain: Shell;
  traced: Shell;
  /** The beginning of a file that the last traced run has written. */
  read(name: "trace" | "output", mostBytes: number): Buffer;
  close(): Promise<void>;
}

export function openShells(
  processes: Processes,
  launch: Omit<Launch, "command" | "folder">,
): Shells {
  const folders = [processes.makeFolder(), processes.makeFolder()];
  const [plain, traced] = folders.map((folder) => new Shell(processes, { ...launch, folder }));
  // They are opened before any program could put a link in their place.
  const open = (name: string): number => openSync(join(folders[1], name), "wx+");
  const files = { trace: open("trace"), output: open("output") };
  // Its build is asked for later than the plain one, and takes longer.
  traced.start();
  return {
    plain,
    traced,
    read(name, mostBytes) {
      const bytes = Buffer.alloc(Math.min(fstatSync(files[name]).size, mostBytes));
      return bytes.subarray(0, readSync(files[name], bytes, { position: 0 }));
    },
    close: once(async () => {
      await Promise.all([plain.stop(), traced.stop()]);
      Object.values(files).forEach(closeSync);
      folders.forEach(removeFolder);
    }),
  };
}
