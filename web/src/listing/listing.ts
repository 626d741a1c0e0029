// The recursion as lines of code: one description, spelled in any language.
import type { Say } from "../i18n/say.js";
import { type Language, type LanguageName, language } from "./languages.js";
import { parseSignature, type Role, type Signature } from "./signature.js";

/** Which recursion: the textbook's, the one for barred ways, or Frame–Stewart. */
export type Scheme = "direct" | "detour" | "split";

export interface Line<Part> {
  depth: number;
  parts: (string | Part)[];
  /** The steps at which it is the current line: "enter", or a branch and a step, as "direct1". */
  steps: string[];
}

type Parts<Part> = string | Part | (string | Part)[];

/** Writes lines. A `Part` is whatever stands in a line besides text, such as a blank to fill. */
export class Listing<Part = never> {
  readonly lines: Line<Part>[] = [];
  readonly language: Language;
  readonly signature: Signature;

  constructor(name: LanguageName, signature: Signature | undefined, say: Say) {
    this.language = language(name, say);
    const usual = this.language.signature ?? "hanoi(n, from, to, spare)";
    this.signature = signature ?? (parseSignature(usual) as Signature);
    const { names } = this.signature;
    if (name === "python" && names.from === "from") {
      this.signature = { ...this.signature, names: { ...names, from: "from_" } };
    }
  }

  /** Fills a template. A placeholder that `values` lacks stands for the parameter of that name. */
  fill(template: string, values: Record<string, Parts<Part>> = {}): (string | Part)[] {
    const known: Record<string, Parts<Part>> = { ...this.signature.names, ...values };
    return template
      .split(/\{(\w+)\}/)
      .flatMap((piece, at) => (at % 2 ? (known[piece] ?? piece) : piece));
  }

  add(depth: number, parts: (string | Part)[], ...steps: string[]): void {
    this.lines.push({ depth, parts, steps });
  }

  /** The header and the base case, whose one statement may be absent. */
  open(base: string | Part, statement?: (string | Part)[]): void {
    const { header, count, peg, test } = this.language;
    const { names } = this.signature;
    const declare = (role: Role) => this.fill(role === "n" ? count : peg, { name: names[role] });
    this.add(0, this.#withList(header, declare), "enter");
    this.add(1, this.fill(test, { base }));
    if (statement) this.add(2, statement, "base0", "base1");
    this.add(2, [this.language.return], "return");
    this.close(1);
  }

  close(depth: number): void {
    if (this.language.close) this.add(depth, [this.language.close]);
  }

  call(values: Record<Role, Parts<Part>>): (string | Part)[] {
    return this.#withList(this.language.call, (role) => values[role]);
  }

  move(from: Parts<Part>, to: Parts<Part>): (string | Part)[] {
    // An author's function may have taken the name of the one that moves a disk.
    const template = this.language.move.replace(/^\w+(?=\()/, (mover) =>
      mover === this.signature.name ? "moveOne" : mover,
    );
    return this.fill(template, { from, to });
  }

  #withList(template: string, item: (role: Role) => Parts<Part>): (string | Part)[] {
    const { name, order } = this.signature;
    const list = order.flatMap((role) => [", ", item(role)].flat() as (string | Part)[]).slice(1);
    return this.fill(template, { name, list });
  }
}

export interface ListingOptions {
  code: LanguageName;
  signature?: Signature;
  base: number;
  scheme: Scheme;
}

/** The solver's listing. Only the textbook recursion is given in a real language. */
export function solverListing(
  { code, signature, base, scheme }: ListingOptions,
  say: Say,
): Listing {
  const listing = new Listing(scheme === "direct" ? code : "pseudocode", signature, say);
  const { n, from, to, spare } = listing.signature.names;
  const call = (size: string, source: string, target: string, rest: string) =>
    listing.call({ n: size, from: source, to: target, spare: rest });
  const smaller = (source: string, target: string, rest: string) =>
    call(`${n} - 1`, source, target, rest);
  const branch = (name: Scheme, depth: number, ...steps: string[][]): void => {
    for (const [step, parts] of steps.entries()) listing.add(depth, parts, name + step);
  };
  const across = listing.move(from, to);
  const direct = [smaller(from, spare, to), across, smaller(spare, to, from)];

  const single = scheme === "detour" ? listing.fill(say("code-move-anyhow")) : across;
  listing.open(String(base), base === 1 ? single : undefined);
  if (scheme === "direct") {
    branch("direct", 1, ...direct);
  } else if (scheme === "detour") {
    const ahead = smaller(from, to, spare);
    listing.add(1, listing.fill(say("code-if-allowed")));
    branch("direct", 2, ...direct);
    listing.add(1, [say("code-else")]);
    const [there, onward] = [listing.move(from, spare), listing.move(spare, to)];
    branch("detour", 2, ahead, there, smaller(to, from, spare), onward, ahead);
  } else {
    listing.add(1, listing.fill(say("code-choose")));
    listing.add(1, call("k", from, "p", `${spare} - p + ${to}`), "direct0", "split0");
    listing.add(1, listing.fill(say("code-test"), { base: "k + 1" }));
    listing.add(2, listing.fill(say("code-move-largest")), "direct1");
    listing.add(1, [say("code-else")]);
    listing.add(2, call(`${n} - k`, from, to, `${spare} - p`), "split1");
    listing.add(1, call("k", "p", to, `${spare} - p + ${from}`), "direct2", "split2");
  }
  listing.close(0);
  return listing;
}
