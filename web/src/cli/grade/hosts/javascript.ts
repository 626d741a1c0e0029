// A process of its own that serves the command: takes a request a line, makes each run in a fresh
// context, and ends each recording with a NUL.
import { createInterface } from "node:readline";
import { runInNewContext } from "node:vm";
import { traceJavaScript } from "../../../runner/javascript/index.js";
import { print } from "../../terminal.js";

const RECORDING = 3;

// The tracer has heard of any that matters.
process.on("unhandledRejection", () => {});

const write = (text: string): void => {
  if (!print(text, RECORDING)) process.exit();
};

for await (const line of createInterface({ input: process.stdin })) {
  await traceJavaScript(JSON.parse(line), write, (expression) => runInNewContext(expression));
  write("\0");
}
