// Puts several versions of a C or C++ program into one source, so that one compile builds them all.
// Each has its own names: in C++ by a namespace, and in C by a macro for each name.
import { posix } from "node:path";
import type { Argument, Invocation, SourceFile, Version } from "../../../runner/tracer.js";
import {
  declaredNames,
  FUNCTION,
  functionsIn,
  mainOf,
  nameNodeOf,
  parametersOf,
} from "../compiled/grammar.js";
import { instrument, Numbering } from "../compiled/instrument.js";
import { descendants, fieldOf, type Node, type Parse, textOf } from "../compiled/parser.js";
import { CHOSEN } from "./choices.js";
import { CPP_REACH, probesOf, variablesOf, watching } from "./probes.js";
import { CTypes } from "./types.js";

export const OWN_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"]+)".*/gm;
const DIRECTIVE = /^[ \t]*#(.*\\\n)*.*/gm;

export const versionName = (number: number): string => `hanoitrace_v${number}`;

/** An included name is looked for beside the file that includes it, and then anywhere. */
export function includedPath(name: string, from: string, paths: string[]): string | undefined {
  const beside = posix.join(posix.dirname(from), name);
  return (
    paths.find((path) => path === beside) ??
    paths.find((path) => posix.basename(path).toLowerCase() === posix.basename(name).toLowerCase())
  );
}

/** The files that are compiled, and not included by another. */
export function unitsOf(files: SourceFile[]): SourceFile[] {
  const paths = files.map(({ path }) => path);
  const included = files.flatMap(({ path, text }) =>
    [...text.matchAll(OWN_INCLUDE)].map(([, name]) => includedPath(name, path, paths)),
  );
  return files.filter(({ path }, at) => at === 0 || !included.includes(path));
}

/** One text, with each file in it once. */
function joined(files: SourceFile[]): string {
  const paths = files.map(({ path }) => path);
  const done = new Set<string>();
  function textOfFile({ path, text }: SourceFile): string {
    if (done.has(path)) return "";
    done.add(path);
    return text
      .replace(/^[ \t]*#[ \t]*pragma[ \t]+once.*/gm, "")
      .replace(OWN_INCLUDE, (line, name) => {
        const own = files.find((each) => each.path === includedPath(name, path, paths));
        return own ? textOfFile(own) : line;
      });
  }
  return unitsOf(files).map(textOfFile).join("\n");
}

const undefining = (text: string): string =>
  [...text.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm)]
    .map(([, name]) => `#undef ${name}\n`)
    .join("");

const topLevel = (root: Node): Node[] => [...descendants(root, ({ type }) => !FUNCTION.test(type))];

const globalsOf = (root: Node): { name: Node; declaration: Node }[] =>
  root.children.flatMap((declaration) =>
    declaration.type === "declaration" && !/^extern\b/.test(textOf(declaration))
      ? variablesOf(declaration).map((name) => ({ name, declaration }))
      : [],
  );

/** Every name that a C file defines at its top level. */
function definedNames(root: Node): string[] {
  const types = topLevel(root).flatMap((node) => {
    if (node.type === "type_definition") return declaredNames(node);
    const hasName =
      node.type === "enumerator" ||
      (/^(struct|union|enum)_specifier$/.test(node.type) && fieldOf(node, "body"));
    return (hasName && fieldOf(node, "name")) || [];
  });
  const guarded = topLevel(root).filter(({ type }) => type.startsWith("preproc_"));
  return [
    ...types,
    ...functionsIn(root).map(nameNodeOf),
    ...[root, ...guarded].flatMap(globalsOf).map(({ name }) => name),
  ].map(textOf);
}

/** The statements that make the grader's own call. */
function invoking(
  { callee, arguments: given, creator, construction }: Invocation,
  numbering: Numbering,
): string {
  const lists: string[] = [];
  function expression(value: Argument, name = "", type = "int"): string {
    if (typeof value === "number") return `(${type})${value}`;
    if (typeof value === "string")
      return type === "char" ? `'${value}'` : type === "char*" ? `(char*)"${value}"` : `"${value}"`;
    const list = `hanoitrace_list${lists.length}`;
    lists.push(
      `${type} ${list};${value.map((disk) => `hanoitrace_push(${list}, ${disk});`).join("")}${watching(numbering, name, `hanoitrace_of(${list})`)}`,
    );
    return list;
  }
  const listOf = (values: Argument[], { parameters } = callee): string =>
    values
      .map((value, at) => expression(value, parameters[at].name, parameters[at].declaration))
      .join();
  const { name, role, owner } = callee;
  const receiver =
    role === "method"
      ? `(new ${owner}(${creator ? listOf(construction, creator) : ""}))->`
      : role === "static"
        ? `${owner}::`
        : role === "constructor"
          ? "new "
          : "";
  const call = `${receiver}${name}(${listOf(given)});`;
  return `${lists.join("")}${call} return 0;`;
}

export interface VersionText {
  text: string;
  /** The `function` records. */
  functions: unknown[][];
}

export function versionText(
  { files, invocation }: Version,
  number: number,
  isCpp: boolean,
  parse: Parse,
): VersionText {
  const name = versionName(number);
  const roots = files.map(({ text }) => parse(text));
  const numbering = new Numbering();
  const types = isCpp ? undefined : new CTypes(roots, name);
  const probes = probesOf(numbering, types);
  const program = joined(
    files.map(({ path }, file) => ({
      path,
      text: instrument(roots[file], file, probes, numbering),
    })),
  );

  const reach = types ?? CPP_REACH;
  const globals = roots
    .flatMap(globalsOf)
    .filter(({ declaration }) => !/stream|function/.test(textOf(fieldOf(declaration, "type"))));
  const watches = globals.map(({ name, declaration }) =>
    watching(numbering, textOf(name), reach.dataOf(name, declaration)),
  );
  const main = roots.map(mainOf).find(Boolean);
  const mainArguments =
    main && parametersOf(main).length > 0 ? "hanoitrace_count, (void*)hanoitrace_words" : "";
  const callsMain = isCpp
    ? `return main(${mainArguments.replace("(void*)", `(${/const/.test(textOf(main && parametersOf(main)[1]?.declaration)) ? "const " : ""}char**)`)});`
    : `return main(${mainArguments});`;
  const action = invocation ? invoking(invocation, numbering) : main ? callsMain : "return 0;";
  const start = `hanoitrace_mark ${name}_start(hanoitrace_mark hanoitrace_count, char** hanoitrace_words) { ${watches.join("")} ${action} }`;

  const place = `#line 1 "${name}"`;
  const renamed = isCpp
    ? []
    : [...new Set(roots.flatMap(definedNames))].filter((each) => /^\w+$/.test(each));
  const renaming = renamed
    .map((each) => `#undef ${each}\n#define ${each} ${each}_${name}\n`)
    .join("");
  const body = types
    ? `${types.declarations()}\n${renaming}${place}\n${program}\n${types.definitions()}\n${start}`
    : `namespace ${name} {\n${place}\n${program}\n${start}\n}\nusing ${name}::${name}_start;`;
  return { text: `${body}\n${undefining(renaming + program)}`, functions: numbering.functions };
}

/**
 * `texts` are versions by their numbers. Any other number runs the first, as one of its choices.
 * The library's headers come first, outside any of them.
 */
export function binaryText(
  files: SourceFile[],
  texts: Map<number, VersionText>,
  isCpp: boolean,
): string {
  const directives = (
    joined(files)
      .replace(/\/\*[\s\S]*?\*\//g, "")
      .match(DIRECTIVE) ?? []
  ).join("\n");
  const cases = [...texts.keys()].map(
    (number) =>
      `${number === 0 ? "default" : `case ${number}`}: return ${versionName(number)}_start(count, words);`,
  );
  return `#include "hanoitrace.${isCpp ? "hpp" : "h"}"
${directives}
${undefining(directives)}
static int ${CHOSEN};
${[...texts.values()].map(({ text }) => text).join("\n")}
#line 1 "main"
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
static void hanoitrace_flush(void) { std::cout.rdbuf()->pubsync(); }
#else
static void hanoitrace_flush(void) {}
#endif
int main(int count, char** words) { switch (${CHOSEN} = hanoitrace_start(hanoitrace_flush)) { ${cases.join("")} } }
`;
}
