// Joins versions of a C program that differ only inside expressions. Each such expression becomes a
// choice that is made as the program runs, so that forty edits compile as quickly as one.
import { isDeepStrictEqual } from "node:util";
import MagicString from "magic-string";
import type { SourceFile, Version } from "../../../runner/tracer.js";
import { FUNCTION } from "../compiled/grammar.js";
import { ancestorOf, descendants, type Node, type Parse, textOf } from "../compiled/parser.js";

/** The variable that holds the number of the version that is running. */
export const CHOSEN = "hanoitrace_chosen";

/** What would make a text more than one expression. */
const BREAKS_OUT = /[;{}]|\/[/*]|^\s*(return\b|$)/;

/** The cast that gives all of an expression's alternatives one type. Undefined where it can have none. */
function castFor(node: Node): string | undefined {
  const { parent, field, type } = node;
  if (!parent || !node.isNamed || !ancestorOf(node, FUNCTION)) return undefined;
  if (parent.type === "expression_statement") return "(void)";
  if (parent.field === "condition" && /^(if|while|do)_statement$/.test(parent.parent?.type ?? ""))
    return "!!";
  if (field === "condition" && parent.type === "for_statement") return "!!";
  const isLocalNumber = field === "value" && type === "number_literal";
  return isLocalNumber && /^(const )?int\b/.test(textOf(parent.parent)) ? "" : undefined;
}

/** What `text` has in place of the root's expressions. Undefined if it differs anywhere else. */
function differences(root: Node, expressions: Node[], text: string): [Node, string][] | undefined {
  const [ownLines, lines] = [root.source.split("\n"), text.split("\n")];
  if (lines.length !== ownLines.length) return undefined;
  const found: [Node, string][] = [];
  let lineStart = 0;
  for (const [at, own] of ownLines.entries()) {
    const [line, start] = [lines[at], lineStart];
    lineStart += own.length + 1;
    if (line === own) continue;
    const after = (node: Node): string => own.slice(node.end - start);
    const node = expressions.find(
      (each) =>
        each.start >= start &&
        each.end < lineStart &&
        line.startsWith(own.slice(0, each.start - start)) &&
        line.endsWith(after(each)),
    );
    const other = node ? line.slice(node.start - start, line.length - after(node).length) : "";
    if (!node || BREAKS_OUT.test(other)) return undefined;
    found.push([node, other]);
  }
  return found;
}

/** The first version's files, which also stand for the versions whose `numbers` are given. */
export function joinVersions(
  [first, ...others]: Version[],
  parse: Parse,
): { files: SourceFile[]; numbers: number[] } {
  const roots = first.files.map(({ text }) => parse(text));
  const expressions = roots.map((root) =>
    [...descendants(root)].filter((node) => castFor(node) !== undefined),
  );
  const texts = roots.map(({ source }) => new MagicString(source));
  const numbers: number[] = [];
  const chosen = new Map<Node, MagicString>();
  for (const [at, { files, invocation }] of others.entries()) {
    const changes = files.map(({ text }, file) =>
      differences(roots[file], expressions[file], text),
    );
    if (changes.includes(undefined) || !isDeepStrictEqual(invocation, first.invocation)) continue;
    numbers.push(at + 1);
    for (const [file, text] of texts.entries()) {
      for (const [node, other] of changes[file] ?? []) {
        text.appendLeft(node.start, `${CHOSEN} == ${at + 1} ? ${castFor(node)}(${other}) : `);
        chosen.set(node, text);
      }
    }
  }
  for (const [node, text] of chosen)
    text.appendLeft(node.start, `${castFor(node)}(`).appendLeft(node.end, ")");
  const files = first.files.map(({ path }, file) => ({ path, text: texts[file].toString() }));
  return { files, numbers };
}
