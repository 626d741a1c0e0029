// A process of its own that serves the command: takes an order a line, makes each run in a fresh
// context, and ends each reply with a NUL.
import assert from "node:assert";
import { createInterface } from "node:readline";
import { setFlagsFromString } from "node:v8";
import { createContext, runInContext } from "node:vm";
import {
  MessageChannel,
  moveMessagePortToContext,
  receiveMessageOnPort,
} from "node:worker_threads";
import { type Platform, traceJavaScript } from "../../../runner/javascript/index.js";
import { print } from "../../terminal.js";

// The process is over before optimised code would pay for its compiling.
setFlagsFromString("--no-opt --always-sparkplug");

// The tracer has heard of any that matters.
process.on("unhandledRejection", () => {});

const write = (text: string): void => {
  if (!print(text)) process.exit();
};

function freshPlatform(): Platform {
  const context = createContext();
  return {
    assert,
    evaluate: (expression) => runInContext(expression, context),
    // The global one would make its copies of this realm's classes.
    structuredClone(value) {
      const { port1, port2 } = new MessageChannel();
      const inside = moveMessagePortToContext(port2, context);
      try {
        port1.postMessage(value);
        return receiveMessageOnPort(inside)?.message;
      } finally {
        port1.close();
      }
    },
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  await traceJavaScript(JSON.parse(line), write, freshPlatform());
  write("\0");
}
