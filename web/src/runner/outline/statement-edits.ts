// The edits that move, add or take away a statement or a `return`.
import type { Dialect } from "./dialects.js";
import type { Edit, FileText, Scope } from "./scope.js";
import { isFunction, type Syntax, walk } from "./syntax.js";

const ORDERS = [
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

const isSimple = ({ kind }: Syntax): boolean => kind === "simple" || kind === "return";

function recursiveCallIn(statement: Syntax, { declared }: Scope): Syntax | undefined {
  return [...walk(statement, isFunction)].find(
    ({ kind, callee }) => kind === "call" && callee === declared?.name,
  );
}

/** A call of the function itself that uses none of its variables: `hanoi(3, "A", "C", "B")`. */
function isFirstCall(statement: Syntax, scope: Scope, source: FileText): boolean {
  const isVariable = (node: Syntax) =>
    node.kind === "name" && scope.variables.includes(source.of(node));
  return recursiveCallIn(statement, scope) !== undefined && ![...walk(statement)].some(isVariable);
}

/** A recursive call's statement with its pegs in each other order. */
function* mirrorsOf(statement: Syntax, call: Syntax, source: FileText): Generator<string> {
  const given = call.children.find(({ kind }) => kind === "arguments")?.children ?? [];
  const pegs = given.filter(({ kind }) => kind === "name").slice(0, 3);
  for (const order of pegs.length === 3 ? ORDERS : []) {
    let text = "";
    let at = statement.start;
    for (const [place, peg] of pegs.entries()) {
      text += source.of({ start: at, end: peg.start }) + source.of(pegs[order[place]]);
      at = peg.end;
    }
    yield text + source.of({ start: at, end: statement.end });
  }
}

/** Takes statements out of the block that they stand in, where indenting makes the blocks. */
function* outdentings(statements: Syntax[], source: FileText, indents: string[]): Generator<Edit> {
  const own = source.indentOf(statements[0]) ?? "";
  const span = { start: statements[0].start - own.length, end: statements.at(-1)?.end ?? 0 };
  for (const outer of indents.filter((indent) => indent.length < own.length)) {
    const text = source.of(span).replaceAll(new RegExp(`^${own}`, "gm"), outer);
    yield { kind: "reach", changes: [[span, text]] };
  }
}

function* blockEdits(
  block: Syntax,
  isBody: boolean,
  scope: Scope,
  source: FileText,
  dialect: Dialect,
): Generator<Edit> {
  const statements = block.children;
  const last = statements.at(-1);
  if (last?.kind === "simple" && !isBody && scope.declared)
    yield { kind: "early-return", changes: [source.append(last, `return${dialect.terminator}`)] };
  for (const [at, statement] of statements.entries()) {
    const text = source.of(statement);
    const indent = source.indentOf(statement);
    const cutsOff = statement.kind === "return" && !statements.slice(at + 1).every(isFunction);
    if (statement.kind === "return" && /^return\s+\w/.test(text)) {
      const bare = text.replace(/^return\s+/, "");
      yield { kind: cutsOff ? "reach" : "no-return", changes: [[statement, bare]] };
    }
    for (const later of statements.slice(at + 1, at + 3)) {
      const areAlike = (indent === undefined) === (source.indentOf(later) === undefined);
      if (areAlike && !isFunction(statement) && !isFunction(later))
        yield { kind: cutsOff ? "reach" : "order", changes: source.exchange(statement, later) };
    }
    if (!isSimple(statement)) continue;
    const call = recursiveCallIn(statement, scope);
    const isBareCall = statement.kind === "simple" && statement.children[0]?.kind === "call";
    // Before other statements, it would cut them off.
    if (isBareCall && scope.declared && statement === last)
      yield { kind: "early-return", changes: [[statement, `return ${text}`]] };
    if (isBareCall && call && scope.yields && dialect.delegates)
      yield { kind: "prefix", changes: [[statement, dialect.delegates + text]] };
    const isAlone = statements.length === 1 && dialect.nothing !== "";
    yield {
      kind: "deletion",
      changes: [isAlone ? [statement, dialect.nothing] : source.remove(statement)],
    };
  }

  const recursive = statements.filter(
    (statement) => statement.kind === "simple" && recursiveCallIn(statement, scope),
  );
  const call = recursive.length === 1 ? recursiveCallIn(recursive[0], scope) : undefined;
  for (const mirror of call ? mirrorsOf(recursive[0], call, source) : []) {
    for (const before of statements.filter((each) => each.kind === "simple").slice(-3))
      yield { kind: "insertion", changes: [source.append(before, mirror)] };
    const [first] = statements.filter((each) => each.kind === "simple");
    const indent = source.indentOf(first);
    if (indent !== undefined)
      yield {
        kind: "insertion",
        changes: [[{ start: first.start, end: first.start }, `${mirror}\n${indent}`]],
      };
  }
}

/** `nodes` are those of one function, or of a file's top level. */
export function* statementEdits(
  nodes: Syntax[],
  scope: Scope,
  source: FileText,
  dialect: Dialect,
): Generator<Edit> {
  const blocks = nodes.filter(({ kind }) => kind === "block");
  for (const block of blocks) yield* blockEdits(block, block === blocks[0], scope, source, dialect);
  const indents = new Set(
    blocks.flatMap(({ children }) =>
      children.slice(0, 1).flatMap((each) => source.indentOf(each) ?? []),
    ),
  );
  for (const { children } of dialect.indentsBlocks ? blocks : []) {
    const at = children.findIndex(({ kind }) => kind === "return");
    if (at >= 0 && at + 1 < children.length)
      yield* outdentings(children.slice(at + 1), source, [...indents]);
  }
  // An editor's own indenting easily puts the program's first call inside the function.
  const last = blocks[0]?.children.at(-1);
  if (dialect.indentsBlocks && last && isFirstCall(last, scope, source))
    yield* outdentings([last], source, [""]);
  const first = blocks[0]?.children.find(({ kind }) => kind !== "other");
  const indent = first && source.indentOf(first);
  if (!first || indent === undefined || !scope.declared || !recursiveCallIn(nodes[0], scope))
    return;
  for (const { name } of scope.declared.parameters) {
    const text = `${dialect.baseCase(name, indent)}\n${indent}`;
    yield { kind: "insertion", changes: [[{ start: first.start, end: first.start }, text]] };
  }
}
