// What a program's text shows without running it, as records for the core.
import { LINES_PER_FILE, type SourceFile } from "../tracer.js";
import type { Dialect } from "./dialects.js";
import { type DeclaredFunction, lineFinder, type Syntax, walk } from "./syntax.js";

const LARGEST_SITE = 64;
const FLAG = /^["'](--?[a-z][\w-]*)["']$/i;

/** The records for what one line of a function holds. */
const LINE_RECORDS: Partial<Record<Syntax["kind"], string>> = {
  simple: "statement",
  choice: "test",
  loop: "test",
  return: "returns",
};

/** In the order of the text. The outline numbers them from 1. */
export const functionsOf = (trees: Syntax[]): DeclaredFunction[] =>
  trees.flatMap((tree) => [...walk(tree)].flatMap(({ declared }) => declared ?? []));

/** A function or a label that stands there can still be reached, and is not given. */
function statementAfterReturn({ children }: Syntax): Syntax | undefined {
  return children.find(({ kind }, at) => children[at - 1]?.kind === "return" && LINE_RECORDS[kind]);
}

export function outlineOf(files: SourceFile[], trees: Syntax[], dialect: Dialect): unknown[][] {
  const names = new Set(functionsOf(trees).flatMap(({ name, owner }) => [name, owner]));
  const records: unknown[][] = [["speed", dialect.speed]];
  let functions = 0;

  for (const [file, tree] of trees.entries()) {
    const { text } = files[file];
    const lineOf = lineFinder(text);
    const lineAt = (offset: number): number => file * LINES_PER_FILE + lineOf(offset);
    const numberOf = ({ kind, start, end }: Syntax): number | undefined => {
      const digits = text.slice(start, end);
      return kind === "number" && /^(0|[1-9]\d?)$/.test(digits) && Number(digits) <= LARGEST_SITE
        ? Number(digits)
        : undefined;
    };

    /** The span and the value of an expression that could be the height, or the tower. */
    function siteOf(node: Syntax, isFirstArgument: boolean): unknown[] | undefined {
      const { kind, start, end, children } = node;
      const numbers = children.map(numberOf);
      const isNumbers = numbers.length > 0 && !numbers.includes(undefined);
      const span = [children[0]?.start, children.at(-1)?.end];
      if (kind === "list" && isNumbers) return [...span, ["list", 0, numbers.length, ...numbers]];
      if (kind === "tuple" && isNumbers && numbers.length > 2)
        return [...span, ["tuple", ...numbers]];
      if (numberOf(node) !== undefined) return [start, end, numberOf(node)];
      return isFirstArgument && ["name", "call", "other"].includes(kind)
        ? [start, end, ["word", ""]]
        : undefined;
    }

    function visit(node: Syntax, outer: number, parent?: Syntax, call?: Syntax): void {
      const { kind, declared, children } = node;
      const line = lineAt(node.start);
      const owner = declared ? ++functions : outer;
      if (declared) {
        const place = [lineAt(node.nameAt ?? node.start), line, lineAt(node.end - 1)];
        records.push(["function", declared.name, ...place, declared.role, declared.owner]);
        for (const { name, type = "any", isOptional } of declared.parameters)
          records.push(["parameter", name, type, Number(Boolean(isOptional))]);
      }
      if (LINE_RECORDS[kind]) records.push([LINE_RECORDS[kind], owner, line]);
      const unreachable = kind === "block" && statementAfterReturn(node);
      if (unreachable) records.push(["unreachable", owner, lineAt(unreachable.start)]);
      if (kind === "loop")
        records.push(["loop", line, lineAt(node.end - 1), Number(Boolean(node.isCounted))]);
      if (kind === "call") records.push(["calls", owner, line, node.callee ?? ""]);
      const flag = kind === "string" && FLAG.exec(text.slice(node.start, node.end));
      if (flag) records.push(["flag", flag[1]]);
      const isArgument =
        parent?.kind === "arguments" && names.has(call?.callee ?? "") && Boolean(call?.callee);
      const site = siteOf(node, isArgument && parent.children[0] === node);
      if (site)
        records.push([
          "site",
          owner,
          line,
          node.assignedTo ?? "",
          Number(isArgument),
          file,
          ...site,
        ]);
      // The numbers of a list that could be the tower are not the height.
      if (site && kind === "list" && children.length > 3) return;
      for (const child of children) visit(child, owner, node, kind === "call" ? node : call);
    }

    visit(tree, 0);
    // Go's flags are declared without their dash.
    for (const [, flag] of text.matchAll(/\bflag\.Int(?:Var)?\((?:&\w+, *)?"(\w+)"/g))
      records.push(["flag", `-${flag}`]);
    if (dialect.readsInput.test(text)) records.push(["reads", "input"]);
    if (dialect.readsArguments.test(text)) records.push(["reads", "arguments"]);
  }
  return records;
}
