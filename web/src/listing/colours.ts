// Colours a line of code. It knows no grammar, only what most languages have in common.

export type Colour = "comment" | "string" | "number" | "keyword" | "function";

const TOKEN = /(#.*|\/\/.*)|("[^"]*"|'[^']*')|(\d+)|([\p{L}_][\p{L}\d_]*)(\(?)/gu;
const KEYWORDS =
  /^(if|else|elif|then|otherwise|return|pass|yield|def|fn|func|function|static|public|void|int|char|rune|const|let|var|end)$/;

/** The line in pieces, of which those that are plain have no colour. */
export function* colours(line: string): Generator<[text: string, colour?: Colour]> {
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const [token, comment, string, number, word = token, bracket] = match;
    let colour: Colour | undefined = comment ? "comment" : string ? "string" : undefined;
    if (number) colour = "number";
    if (bracket) colour = "function";
    if (KEYWORDS.test(word)) colour = "keyword";
    if (!colour) continue;
    yield [line.slice(done, match.index)];
    yield [word, colour];
    done = match.index + word.length;
  }
  yield [line.slice(done)];
}
