// A confined shell, through which files are written and read and programs are run. The command
// itself opens no file in its folder once a program has run, which could have left a link to another.
import { dirname } from "node:path";
import { Host, type Stop } from "./host.js";
import { DISK_BYTES, type Launch, type Processes } from "./processes.js";

export const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export const commandLine = (words: string[]): string => words.map(quoted).join(" ");

/** A script that writes a text file. */
export const writing = (path: string, text: string): string =>
  `${path.includes("/") ? `mkdir -p ${quoted(dirname(path))}; ` : ""}printf %s ${quoted(text)} >${quoted(path)}\n`;

export class Shell {
  private readonly host: Host;
  private readonly mark = crypto.randomUUID();
  /** A command that ends one part of a reply. */
  readonly endPart = `printf %s-part ${this.mark}`;

  constructor(processes: Processes, launch: Omit<Launch, "command">) {
    // The file size is in blocks of 512 bytes. A system may lack either limit.
    const command = ["/bin/sh", "-c", `ulimit -c 0; ulimit -f ${DISK_BYTES / 512}; exec /bin/sh`];
    this.host = new Host(processes, { ...launch, command }, `${this.mark}-end`);
  }

  start(): void {
    this.host.start();
  }

  /** What the script prints, in parts. */
  async run(script: string, seconds: number): Promise<{ parts: Buffer[]; stopped?: Stop }> {
    const { bytes, stopped } = await this.host.ask(
      `{ ${script}\n} </dev/null\nprintf %s-end ${this.mark}\n`,
      seconds,
    );
    const parts = bytes.toString("latin1").split(`${this.mark}-part`);
    return { parts: parts.map((part) => Buffer.from(part, "latin1")), stopped };
  }

  stop(): Promise<unknown> {
    return this.host.stop();
  }
}
