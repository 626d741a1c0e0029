#!/usr/bin/env node
// The `hanoi` command.
import { createModule, packedWasm } from "bundled:engine";
import { inflateSync } from "node:zlib";
import type { FullWasm } from "../engine/wasm.js";
import { check } from "./check.js";
import { parseFlags, WrongCall } from "./flags.js";
import { HELP } from "./help.js";
import { solve } from "./solve.js";
import { complain, isSystemError, print, reasonOf } from "./terminal.js";

const COMMANDS = { check, solve };

/** The web's streams, which `loadWasm` inflates with, would take Node longer to load than all else. */
function loadWasm(): Promise<FullWasm> {
  const wasm = new Uint8Array(inflateSync(Buffer.from(packedWasm, "base64"))).buffer;
  return createModule({ wasm }) as Promise<FullWasm>;
}

async function run([name, ...words]: string[]): Promise<number> {
  if (name === "help" || [name, ...words].some((word) => word === "--help" || word === "-h")) {
    print(HELP);
    return 0;
  }
  if (name !== "check" && name !== "solve") {
    const complaint = name === undefined ? "A command is needed" : `There is no command "${name}"`;
    throw new WrongCall(`${complaint}. There are check and solve.`);
  }
  const { flags, run: runCommand } = COMMANDS[name];
  const call = parseFlags(words, flags);
  return runCommand(await loadWasm(), call);
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof WrongCall || error instanceof RangeError) {
    complain(`${error.message} See hanoi --help.`);
  } else if (isSystemError(error)) {
    complain(`The output could not be written: ${reasonOf(error)}.`);
  } else {
    throw error;
  }
  process.exitCode = 2;
}
