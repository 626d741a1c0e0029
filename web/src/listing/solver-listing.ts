import type { Say } from "../i18n/say.js";
import { type Listing, ListingWriter, type Scheme } from "./listing.js";
import type { ListingKey } from "./messages.js";
import type { Signature } from "./signature.js";
import type { LanguageName } from "./syntax.js";

export interface ListingOptions {
  code: LanguageName;
  signature?: Signature;
  base: number;
  scheme: Scheme;
}

/** The solver's listing. Only the textbook recursion is given in a real language. */
export function solverListing(options: ListingOptions, say: Say<ListingKey>): Listing {
  const { code, base, scheme } = options;
  let { signature } = options;
  // The other recursions cannot do without their spare pegs.
  if (signature && scheme !== "direct")
    signature = { ...signature, order: [...new Set([...signature.order, "spare" as const])] };
  const listing = new ListingWriter(scheme === "direct" ? code : "pseudocode", signature, say);
  const { n, from, to, spare } = listing.signature.names;
  const call = (size: string, source: string, target: string, rest: string) =>
    listing.call({ n: size, from: source, to: target, spare: rest });
  const smaller = (source: string, target: string, rest: string) =>
    call(`${n} - 1`, source, target, rest);
  const branch = (name: Scheme, depth: number, ...statements: string[][]): void => {
    for (const [place, parts] of statements.entries()) listing.add(depth, parts, name + place);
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
