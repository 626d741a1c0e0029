// Hears from an instrumented program, and writes the recording.
import type { Limits, Write } from "../tracer.js";
import { classOf, isObject, Values } from "./values.js";

/** Lists are searched for on the first visits to a line, and in the first calls of a function. */
const SEARCHED_VISITS = 2;
const SEARCHED_CALLS = 8;
const RECORDS_IN_A_PIECE = 2048;
/** A long record counts as an event for each of these characters. */
const EVENT_CHARACTERS = 64;
/** A program that prints and asks the very same so often is waiting for another answer. */
const MOST_REPEATS = 10;

/** Unwinds the program when its run is over. Every later line throws it again. */
export const STOP = Symbol("stop");

/** One call of a function, or the program's top level. */
export class Frame {
  currentLine = 0;
  private value: unknown;
  private hasFailed = false;

  constructor(
    private readonly recorder: Recorder,
    readonly number: number,
  ) {}

  line(line: number): void {
    this.recorder.focus(this);
    this.recorder.runLine(line);
  }

  result<T>(value: T): T {
    this.value = value;
    return value;
  }

  fails(error: unknown): unknown {
    this.hasFailed = true;
    this.recorder.raised(error);
    return error;
  }

  leave(): void {
    if (this.hasFailed) this.recorder.close(this, "unwind");
    else this.recorder.close(this, "return", this.value);
  }

  awaits<T>(value: T): T {
    this.recorder.close(this, "pause");
    return value;
  }

  yields<T>(value: T): T {
    this.recorder.close(this, "pause", value);
    return value;
  }

  resumes<T>(value: T): T {
    this.recorder.focus(this);
    return value;
  }

  /** `yield*`, with each value heard on its way through. */
  *passes(values: Iterable<unknown>): Generator<unknown, unknown> {
    let result: unknown;
    const inner = function* () {
      result = yield* values;
    };
    for (const value of inner()) this.resumes(yield this.yields(value));
    return result;
  }

  async *passesAsync(values: AsyncIterable<unknown>): AsyncGenerator<unknown> {
    for await (const value of values) this.resumes(yield this.yields(value));
  }
}

export class Recorder {
  readonly top = new Frame(this, 0);
  /** How the run ended, once it has. */
  ending?: unknown[];
  /** The last error that left a function, until something takes it. */
  uncaught?: { error: unknown };
  events = 0;

  private readonly values = new Values((...fields) => this.record(...fields));
  private readonly stack = [this.top];
  private readonly visits = new Map<number | string, number>();
  /** The latest value that was assigned to each name. Any may come to hold a list. */
  private readonly variables = new Map<string, [value: unknown, depth: number]>();
  private records: string[] = [];
  private calls = 0;
  private output = 0;
  private printed = "";
  private lastQuestion = "";
  private repeats = 0;

  constructor(
    private readonly limits: Limits,
    private readonly write: Write,
    private readonly describe: (error: unknown) => string[],
  ) {}

  record(...fields: unknown[]): void {
    const text = JSON.stringify(fields);
    this.records.push(`${text}\n`);
    this.events += 1 + Math.floor(text.length / EVENT_CHARACTERS);
  }

  flush(): void {
    this.write(this.records.join(""));
    this.records = [];
  }

  stop(...ending: unknown[]): never {
    if (!this.ending) this.values.recordChanges();
    this.ending ??= ending;
    throw STOP;
  }

  /** Records what the line that has just run changed. */
  recordChanges(): void {
    if (this.ending) throw STOP;
    this.values.recordChanges();
  }

  print(text: string): void {
    this.recordChanges();
    this.record("write", text.slice(0, this.limits.output - this.output));
    this.printed += text;
    this.output += text.length;
    if (this.output > this.limits.output) this.stop("output");
  }

  asked(prompt: string, answer?: string): void {
    this.recordChanges();
    this.record("ask", prompt.slice(0, 1000), ...(answer === undefined ? [] : [answer]));
    const question = this.printed + prompt;
    this.repeats = question === this.lastQuestion ? this.repeats + 1 : 0;
    this.lastQuestion = question;
    this.printed = "";
    if (this.repeats === MOST_REPEATS) this.stop("waiting");
  }

  enter(number: number, parameters: Record<string, unknown>, receiver?: unknown): Frame {
    this.recordChanges();
    if (this.stack.length > this.limits.depth) this.stop("depth");
    const values = Object.values(parameters);
    // This is how a promise's `catch` takes an error.
    if (this.uncaught && values.includes(this.uncaught.error)) this.uncaught = undefined;
    if (this.visit(`call ${number}`) <= SEARCHED_CALLS) {
      this.searchVariables();
      for (const [name, value] of Object.entries(parameters)) this.assigned(name, value, 1);
    }
    // An object is given with the arguments if it is one of their kind, as one peg of three is.
    const kind = isObject(receiver) && classOf(receiver);
    if (kind && values.some((value) => isObject(value) && classOf(value) === kind))
      values.push("this", receiver);
    this.record("call", number, ...values.map((value) => this.values.encode(value)));
    const frame = new Frame(this, ++this.calls);
    this.stack.push(frame);
    return frame;
  }

  /** Makes a frame the current one, after a yield or an await in it or above it. */
  focus(frame: Frame): void {
    this.recordChanges();
    if (!this.stack.includes(frame)) {
      this.stack.push(frame);
      this.record("resume", frame.number);
    }
    while (this.stack.at(-1) !== frame) {
      this.stack.pop();
      this.record("pause");
    }
  }

  close(frame: Frame, how: "return" | "pause" | "unwind", ...value: [unknown] | []): void {
    if (this.ending || frame === this.top) return;
    this.focus(frame);
    this.record(how, ...value.map((each) => this.values.encode(each, true)));
    this.stack.pop();
  }

  runLine(line: number): void {
    const visits = this.visit(line);
    if (visits <= SEARCHED_VISITS) this.searchVariables();
    this.record("line", line);
    this.current().currentLine = line;
    // If this line never ends, the host must know of it.
    if (visits === 1 || this.records.length > RECORDS_IN_A_PIECE) this.flush();
    if (this.events > this.limits.events) this.stop("events");
  }

  /** A call is about to be made on this line, which may not be its statement's first. */
  at(line: number): void {
    if (line === this.current().currentLine) return;
    this.recordChanges();
    this.runLine(line);
  }

  assigned<T>(name: string, value: T, deeper = 0): T {
    if (typeof value !== "object" || this.visit(`name ${name}`) > SEARCHED_CALLS) return value;
    const depth = this.stack.length - 1 + deeper;
    this.variables.set(`${depth} ${name}`, [value, depth]);
    this.values.search(value, [name], depth);
    return value;
  }

  raised(error: unknown): void {
    if (this.ending || (this.uncaught && this.uncaught.error === error)) return;
    this.values.recordChanges();
    this.uncaught = { error };
    this.record("raise", ...this.describe(error));
  }

  private current(): Frame {
    return this.stack[this.stack.length - 1];
  }

  private visit(place: number | string): number {
    const visits = (this.visits.get(place) ?? 0) + 1;
    this.visits.set(place, visits);
    return visits;
  }

  private searchVariables(): void {
    for (const [key, [value, depth]] of this.variables) {
      this.values.search(value, [key.slice(key.indexOf(" ") + 1)], depth);
    }
  }
}
