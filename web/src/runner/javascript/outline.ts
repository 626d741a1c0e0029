// What a program's text shows without running it.
import type { AnyNode, Program } from "acorn";
import {
  assignedName,
  boundNames,
  childrenOf,
  type FunctionNode,
  isFunction,
  lineOf,
  nameOf,
} from "./syntax.js";

export interface Outline {
  records: unknown[][];
  /** Both are numbered by their place here. */
  functions: FunctionNode[];
  sites: AnyNode[];
}

interface Scope {
  /** -1 outside any function. */
  number: number;
  parameters: string[];
  owner: string;
}

const TESTS = /^(If|While|DoWhile|For|ForOf|ForIn|Switch|Try)Statement|^(Conditional|Logical)/;
const COMPUTED = /^(Identifier|(Call|Binary|Member|Logical|Unary|Await)Expression)$/;

const numberOf = (node: AnyNode | null): number | undefined =>
  node?.type === "Literal" && /^\d+$/.test(node.raw ?? "") && Number(node.value) <= 64
    ? Number(node.value)
    : undefined;

/** The value of an expression that could be the height, or the tower. */
function siteValue(node: AnyNode, parent: AnyNode): unknown {
  if ("key" in parent && parent.key === node) return undefined;
  if (node.type === "ArrayExpression" && node.elements.length > 0) {
    const numbers = node.elements.map(numberOf);
    return numbers.includes(undefined) ? undefined : ["items", ...numbers];
  }
  const isArgument = "callee" in parent && parent.callee !== node;
  return numberOf(node) ?? (isArgument && COMPUTED.test(node.type) ? ["word", ""] : undefined);
}

/** A loop that counts up to a bound is long at worst. Any other may never end. */
function isOpenLoop(node: AnyNode): boolean {
  if (node.type !== "ForStatement") return /^(Do)?WhileStatement$/.test(node.type);
  const { test, update } = node;
  const countsUp = update?.type === "UpdateExpression" && update.operator === "++";
  return !(countsUp && test?.type === "BinaryExpression" && test.operator.startsWith("<"));
}

function kindOf(parent: AnyNode, scope: Scope): string {
  if (scope.number >= 0) return "inner";
  if (parent.type === "MethodDefinition" || parent.type === "PropertyDefinition") {
    if (nameOf(parent.key) === "constructor") return "constructor";
    return parent.static ? "static" : "method";
  }
  return scope.owner ? "static" : "function";
}

export function outlineOf(program: Program): Outline {
  const outline: Outline = { records: [], functions: [], sites: [] };
  const { records, functions, sites } = outline;
  const uses = new Map<string, Set<string>>();

  function note(node: AnyNode, parent: AnyNode, scope: Scope): void {
    const where = [scope.number, lineOf(node)];
    const isStatement = /^(?!Block|Empty).*Statement$|^VariableDeclaration$/.test(node.type);
    if (isStatement && !("directive" in node)) records.push(["statement", ...where]);
    if (TESTS.test(node.type)) records.push(["test", ...where]);
    if (isOpenLoop(node)) records.push(["loop", ...where, node.loc?.end.line]);
    if (node.type === "ReturnStatement") records.push(["returns", ...where]);
    if (node.type === "CallExpression") records.push(["calls", ...where, nameOf(node.callee)]);
    if (node.type === "Identifier" && node.name === "argv") records.push(["reads-arguments"]);
    if (node.type === "Identifier" && scope.parameters.includes(node.name)) {
      const names = uses.get(where.join()) ?? new Set();
      uses.set(where.join(), names);
      if (!names.has(node.name) && names.add(node.name).size === 2)
        records.push(["uses", ...where]);
    }
    if (node.type === "Literal" && /^--?[a-z][\w-]*$/i.test(String(node.value))) {
      records.push(["flag", node.value]);
    }
    const value = siteValue(node, parent);
    if (value === undefined) return;
    sites.push(node);
    records.push(["site", ...where, assignedName(parent), value]);
  }

  function define(node: FunctionNode, parent: AnyNode, scope: Scope): Scope {
    const name = nameOf(node.id) || assignedName(parent) || "(anonymous)";
    const isDestructured = node.params.some(({ type }) => /^(Object|Array)Pattern/.test(type));
    const kind = isDestructured || name === "(anonymous)" ? "inner" : kindOf(parent, scope);
    records.push(["function", name, lineOf(node), kind, scope.owner]);
    for (const parameter of node.params) {
      const isOptional = /^(AssignmentPattern|RestElement)$/.test(parameter.type);
      for (const each of boundNames(parameter)) records.push(["parameter", each, +isOptional]);
    }
    const parameters = node.params.flatMap(boundNames);
    return { number: functions.push(node) - 1, parameters, owner: "" };
  }

  function visit(node: AnyNode, parent: AnyNode, outer: Scope): void {
    note(node, parent, outer);
    let scope = isFunction(node) ? define(node, parent, outer) : outer;
    if (/^(Class(Declaration|Expression)|ObjectExpression)$/.test(node.type)) {
      const isDeclared = parent.type === "VariableDeclarator";
      const owner = isDeclared ? nameOf(parent.id) : "id" in node ? nameOf(node.id) : "";
      scope = { ...scope, owner };
    }
    for (const child of childrenOf(node)) visit(child, node, scope);
  }

  visit(program, program, { number: -1, parameters: [], owner: "" });
  return outline;
}
