// Runs a JavaScript program once, and records what it does. It knows nothing of the puzzle, and
// uses nothing of its host but `evaluate`.
import type { Program } from "acorn";
import type { RunRequest, Write } from "../tracer.js";
import { Environment } from "./environment.js";
import { instrument } from "./instrument.js";
import { PROGRAM_PATH } from "./modules.js";
import { outlineOf } from "./outline.js";
import { Recorder, STOP } from "./recorder.js";
import { parseProgram } from "./syntax.js";
import { tagOf } from "./values.js";

/**
 * Gives the value of an expression, run as a classic script. Without `eval`, a worker does it by
 * `importScripts` of a blob that holds `self.program = ${expression}`.
 */
export type Evaluate = (expression: string) => unknown;

/** What the instrumented text evaluates to. It gives the global object that it runs under. */
type Loaded = (globals: object) => [globalObject: object, run: () => Promise<void>];

/** Promises that settle without running a line of the program take fewer turns than this. */
const QUIET_TURNS = 30;

/** Node, a page or a test runner defines these, so to use one is no mistake. */
const HOST_NAMES =
  /\b(global|__dirname|URL|Text(En|De)coder|AbortController|navigator|localStorage|requestAnimationFrame|describe|it|test|expect)( is not defined)?$/;

/** Browsers word their errors differently, so the kind goes by the error's class where it can. */
function describe(error: unknown, isLacking: boolean): string[] {
  const isError = tagOf(error) === "Error";
  const text = (isError || typeof error !== "object" ? String(error) : "Error").slice(0, 300);
  if (isLacking || (text.startsWith("ReferenceError") && HOST_NAMES.test(text)))
    return ["unavailable", text];
  if (/^ReferenceError|^TypeError: \S+ is not a function/.test(text)) {
    // Whether `from.pop` is a function depends on what `from` was given.
    return [/^TypeError: (?!this\.)\w+\./.test(text) ? "other" : "name", text];
  }
  if (!text.startsWith("TypeError")) return ["raised", text];
  return [/undefined|null/.test(text) ? "value" : "other", text];
}

class Run {
  private readonly recorder: Recorder;
  private readonly environment: Environment;
  /** The instrumented program's `$hanoi`. */
  private readonly hooks;

  constructor(
    private readonly request: RunRequest,
    write: Write,
  ) {
    const recorder = new Recorder(request.limits, write, (error) => this.describe(error));
    const environment = new Environment(request, recorder);
    this.recorder = recorder;
    this.environment = environment;
    this.hooks = {
      enter: recorder.enter.bind(recorder),
      at: recorder.at.bind(recorder),
      assigned: recorder.assigned.bind(recorder),
      caught(): void {
        recorder.uncaught = undefined;
      },
      require: (name: string) => environment.require(name),
      import: async (name: string) => {
        const module = environment.require(name);
        return { ...module, default: module };
      },
      meta: { url: `file://${PROGRAM_PATH}`, filename: PROGRAM_PATH, main: true },
      invoke: (): unknown => undefined,
    };
  }

  async start(evaluate: Evaluate): Promise<void> {
    this.recorder.record("end", ...(await this.ending(evaluate)));
    this.recorder.ending ??= ["finished"];
    this.recorder.flush();
  }

  private describe(error: unknown): string[] {
    return describe(error, this.environment.isLacking);
  }

  private async ending(evaluate: Evaluate): Promise<unknown[]> {
    const { request, recorder } = this;
    let program: Program;
    try {
      program = parseProgram(request.source);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number; column: number } };
      const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
      return ["syntax", text, loc?.line ?? 1, (loc?.column ?? 0) + 1];
    }
    const outline = outlineOf(program);
    for (const record of outline.records) recorder.record(...record);

    const globals = { ...this.environment.globals, $hanoi: this.hooks, $call: recorder.top };
    const body = instrument(program, outline, request);
    const text = `(({${Object.keys(globals)}})=>[globalThis,async function(){${body}\n}])`;
    let loaded: ReturnType<Loaded>;
    try {
      loaded = (evaluate(text) as Loaded)(globals);
    } catch (error) {
      return ["error", ...describe(error, true)];
    }
    const [globalObject, run] = loaded;
    const known = new Set(Object.keys(globalObject));
    let ending = await this.settle(run);
    if (request.call && /^(finished|exit|error|waiting)$/.test(String(ending[0]))) {
      recorder.ending = recorder.uncaught = undefined;
      recorder.focus(recorder.top);
      recorder.record("invoke");
      ending = await this.settle(() => this.invoke());
    }
    // Variables that were never declared would outlive the run.
    for (const name of Object.keys(globalObject)) {
      if (!known.has(name)) Reflect.deleteProperty(globalObject, name);
    }
    return ending;
  }

  private async invoke(): Promise<void> {
    const result = await this.hooks.invoke();
    if (tagOf(result).endsWith("Generator")) for await (const _ of result as Iterable<unknown>);
  }

  /** Runs an action, and all the promises and timers that follow from it. */
  private async settle(action: () => Promise<void>): Promise<unknown[]> {
    const { recorder, environment } = this;
    const fail = (error: unknown): void => {
      if (error !== STOP) recorder.raised(error);
    };
    action().catch(fail);
    for (let hasMore = true; hasMore; ) {
      for (let turns = 0; turns < QUIET_TURNS; turns++) {
        const { events } = recorder;
        await undefined;
        if (recorder.events !== events) turns = 0;
      }
      if (recorder.ending) return recorder.ending;
      if (recorder.uncaught) return ["error", ...this.describe(recorder.uncaught.error)];
      try {
        recorder.recordChanges();
        hasMore = environment.runTimer();
      } catch (error) {
        fail(error);
      }
    }
    const status = Number(environment.process.exitCode) | 0;
    return status === 0 ? ["finished"] : ["exit", status];
  }
}

/**
 * Resolves once all of the recording has gone to `write`. The program may leave promises that
 * reject unheard, and the host must bear that.
 */
export const traceJavaScript = (request: RunRequest, write: Write, evaluate: Evaluate) =>
  new Run(request, write).start(evaluate);
