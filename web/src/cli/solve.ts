// `hanoi solve`
import { toCount } from "../engine/arguments.js";
import { unpack } from "../engine/notation.js";
import { parseOptions } from "../engine/puzzle.js";
import type { Wasm } from "../engine/wasm.js";
import { inEnglish } from "../wording/say.js";
import { pegName } from "../wording/sentences.js";
import { type Call, countOf, WrongCall } from "./flags.js";
import { print } from "./terminal.js";

const MOST_UNCOUNTED = 2n ** 30n;
const BATCH = 4096n;

interface Format {
  open: string;
  move(disk: number, from: string, to: string): string;
  /** Each move's text starts with this, but the first's. */
  separator: string;
  close: string;
}

const asLines = (move: Format["move"]): Format => ({ open: "", move, separator: "", close: "" });

const FORMATS: Record<string, Format> = {
  text: asLines(
    (disk, from, to) => `${inEnglish("move-text", { disk: String(disk), from, to })}\n`,
  ),
  pairs: asLines((_, from, to) => `${from} ${to}\n`),
  json: {
    open: "[",
    move: (disk, from, to) => `,\n  ${JSON.stringify({ disk, from, to })}`,
    separator: ",",
    close: "\n]\n",
  },
};

/**
 * Turns batches of packed moves into text. A solution repeats the same few subtowers, so the text
 * of a batch is kept, and most batches cost one comparison.
 */
function writer(format: Format, names: readonly string[]): (batch: Uint16Array) => Buffer {
  const MOST_KEPT = 48;
  const kept: { moves: Buffer; text: Buffer }[] = [];
  const texts: string[] = [];

  function textOf(move: number): string {
    const { from, to } = unpack(move & 63);
    texts[move] ??= format.move(move >> 6, pegName(from, names), pegName(to, names));
    return texts[move];
  }

  return (batch) => {
    const moves = Buffer.from(batch.buffer, batch.byteOffset, batch.byteLength);
    const known = kept.find((each) => each.moves.equals(moves));
    if (known) return known.text;
    let joined = "";
    for (const move of batch) joined += textOf(move);
    const text = Buffer.from(joined);
    if (kept.length < MOST_KEPT) kept.push({ moves: Buffer.from(moves), text });
    return text;
  };
}

function run(wasm: Wasm, call: Call): number {
  if (call.files.length > 0)
    throw new WrongCall(`solve takes only options, not "${call.files[0]}".`);
  const formatName = call.values.format?.trim().toLowerCase() ?? "text";
  if (!Object.hasOwn(FORMATS, formatName)) {
    throw new WrongCall(`--format must be text, pairs or json, not "${call.values.format}".`);
  }
  const format = FORMATS[formatName];
  const { spec, names } = parseOptions(wasm, call.puzzle);
  const length = BigInt(JSON.parse(wasm.solve(spec)).length);
  const skip = toCount("--skip", countOf(call, "skip") ?? 0n, 0n, length);
  const count = countOf(call, "count");
  if (count === undefined && length - skip > MOST_UNCOUNTED) {
    throw new WrongCall(`That is ${length - skip} moves. Say how many to print with --count.`);
  }
  const end = count !== undefined && skip + count < length ? skip + count : length;

  const write = writer(format, names);
  let isRead = print(format.open);
  for (let made = skip; isRead && made < end; ) {
    // Batches start at multiples of their size, as the subtowers do.
    const room = BATCH - (made % BATCH);
    const take = end - made < room ? end - made : room;
    const text = write(wasm.movesAfter(spec, String(made), Number(take)));
    isRead = print(made === skip ? text.subarray(format.separator.length) : text);
    made += take;
  }
  if (isRead) print(format.close);
  return 0;
}

export const solve = { flags: { valued: ["format", "skip", "count"], switches: [] }, run };
