// The parts of Node's modules, and of two well-known packages, that small programs use.
import { format, inspect } from "./format.js";
import { readline, type Terminal } from "./readline.js";

type Action = (...values: unknown[]) => unknown;

export const PROGRAM_PATH = "/program.js";

function assertions(onCaught: () => void) {
  function ok(truth: unknown, message?: unknown): void {
    if (truth) return;
    throw Object.assign(new Error(String(message ?? "It is false.")), { name: "AssertionError" });
  }
  const equal = (one: unknown, other: unknown, message?: unknown): void =>
    ok(inspect(one) === inspect(other), message ?? `${inspect(one)} is not ${inspect(other)}.`);
  function throws(action: Action): void {
    try {
      action();
    } catch {
      onCaught();
      return;
    }
    ok(false, "Nothing was thrown.");
  }
  const equals = { equal, strictEqual: equal, deepEqual: equal, deepStrictEqual: equal };
  return Object.assign(ok, { ok, throws, strict: ok, ...equals });
}

/** Any file that is read holds the answers, and any that is written is printed. */
function files(terminal: Terminal) {
  function readFileSync(): string {
    const lines: string[] = [];
    for (let line = terminal.read(); line !== undefined; line = terminal.read()) lines.push(line);
    return lines.map((line) => `${line}\n`).join("");
  }
  const print = (_file: unknown, text: unknown): void => terminal.print(String(text));
  return { readFileSync, writeSync: print, writeFileSync: print, appendFileSync: print };
}

/** Each module by its name, without "node:". */
export function modules(terminal: Terminal, onCaught: () => void): Record<string, object> {
  const assert = assertions(onCaught);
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
    "assert/strict": assert,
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
