// The parts of Node's modules, and of two well-known packages, that small programs use.
import { format, inspect } from "./format.js";
import { readline, type Terminal } from "./readline.js";

type Action = (...values: unknown[]) => unknown;

export const PROGRAM_PATH = "/program.js";

/** `assert.throws` takes an error as a `catch` does, so the recorder has to hear of it. */
function assertions(assert: object, onCaught: () => void): object {
  return new Proxy(assert, {
    get(real, key) {
      const held = Reflect.get(real, key);
      if (key === "strict") return assertions(held, onCaught);
      if (key !== "throws") return held;
      return (...values: unknown[]) => {
        held(...values);
        onCaught();
      };
    },
  });
}

/** A file that is read holds the answers, unless the program has written it. */
function files(terminal: Terminal) {
  const written = new Map<unknown, string>();
  function readFileSync(file: unknown): string {
    if (written.has(file)) return written.get(file) as string;
    if (typeof file === "number" && file !== 0) throw new Error("EBADF: bad file descriptor, read");
    const lines: string[] = [];
    for (let line = terminal.read(); line !== undefined; line = terminal.read()) lines.push(line);
    return lines.map((line) => `${line}\n`).join("");
  }
  function write(file: unknown, text: unknown): void {
    written.set(file, (written.get(file) ?? "") + text);
    terminal.print(String(text), typeof file === "string" ? file : "");
  }
  return { readFileSync, writeSync: write, writeFileSync: write, appendFileSync: write };
}

/** Each module by its name, without "node:". */
export function modules(
  terminal: Terminal,
  nodeAssert: object,
  onCaught: () => void,
): Record<string, object> {
  const assert = assertions(nodeAssert, onCaught);
  const wait = (_time?: unknown, value?: unknown) =>
    new Promise((resolve) => terminal.later(() => resolve(value)));
  const askNumber = (prompt: unknown): number => Number(terminal.ask(prompt));
  const promisify =
    (action: Action) =>
    (...values: unknown[]) =>
      new Promise((resolve) =>
        action(...values, (...results: unknown[]) => resolve(results.at(-1))),
      );
  return {
    assert,
    "assert/strict": Reflect.get(assert, "strict"),
    fs: files(terminal),
    os: { EOL: "\n" },
    readline: readline(terminal),
    "readline/promises": readline(terminal),
    "timers/promises": { setTimeout: wait },
    url: {
      fileURLToPath: () => PROGRAM_PATH,
      pathToFileURL: () => ({ href: `file://${PROGRAM_PATH}` }),
    },
    util: { format, inspect: (value: unknown) => inspect(value), promisify },
    "prompt-sync": () => terminal.ask,
    "readline-sync": { question: terminal.ask, questionInt: askNumber, prompt: terminal.ask },
  };
}
