// Rewrites a program so that it reports to a `Recorder` as it runs. In the code that is written,
// `$hanoi` is the recorder and `$call` is the current function's `Frame`.
import type { AnyNode, ImportDeclaration, Program } from "acorn";
import MagicString from "magic-string";
import type { RunRequest } from "../tracer.js";
import type { Outline } from "./outline.js";
import {
  assignedName,
  boundNames,
  childrenOf,
  type FunctionNode,
  isFunction,
  lineOf,
  nameOf,
} from "./syntax.js";

/** What goes before a node, and after it. */
type Wrapping = [before: string, after: string];

const NOTHING: Wrapping = ["", ""];
const LOOP = /^(While|DoWhile|For|ForOf|ForIn)Statement$/;
const STATEMENT = /Statement$|^(Variable|Class)Declaration$/;
/** Expressions whose value may hold a list. */
const HOLDER = /^(Array|Object|New|Call|Conditional)Expression$/;

function importAsRequire({ specifiers, source }: ImportDeclaration): string {
  const bindings = specifiers.map((each) => {
    const part = each.type === "ImportSpecifier" ? `.${nameOf(each.imported)}` : "";
    return `const ${each.local.name} = $hanoi.require(${source.raw})${part};`;
  });
  return bindings.join("");
}

function statementWrapping(node: AnyNode, parent: AnyNode): Wrapping {
  const isInHeader = LOOP.test(parent.type) && "body" in parent && parent.body !== node;
  if (!STATEMENT.test(node.type) || isInHeader || "directive" in node) return NOTHING;
  // A label must stay next to its loop, and `export` has a line of its own.
  if (parent.type === "LabeledStatement") return NOTHING;
  const line = node.type === "BlockStatement" ? "" : `$call.line(${lineOf(node)});`;
  if (LOOP.test(parent.type)) return [`{${line}`, `;$call.line(${lineOf(parent)})}`];
  return /^(If|With)Statement$/.test(parent.type) ? [`{${line}`, "}"] : [line, ""];
}

function expressionWrapping(node: AnyNode, parent: AnyNode, owner?: FunctionNode): Wrapping {
  if (parent.type === "ReturnStatement") return [" $call.result((", "))"];
  if (parent.type === "AwaitExpression") return [" $call.awaits(", ")"];
  if (parent.type === "YieldExpression") {
    const passes = owner?.async ? "passesAsync" : "passes";
    return [` $call.${parent.delegate ? passes : "yields"}(`, ")"];
  }
  const isAssigned =
    (parent.type === "VariableDeclarator" && parent.init === node) ||
    (parent.type === "AssignmentExpression" && parent.right === node) ||
    (parent.type === "PropertyDefinition" && parent.value === node);
  if (!isAssigned || !HOLDER.test(node.type)) return NOTHING;
  return [`$hanoi.assigned(${JSON.stringify(assignedName(parent))},`, ")"];
}

/** The program's text, as the body of an async function. */
export function instrument(program: Program, outline: Outline, request: RunRequest): string {
  const text = new MagicString(request.source);
  const edits = new Map(request.edits.map(([site, value]) => [outline.sites[site], value]));
  const imports: string[] = [];

  function around(node: AnyNode, [before, after]: Wrapping, inside: () => void): void {
    text.appendLeft(node.start, before);
    inside();
    text.appendLeft(node.end, after);
  }

  function visitFunction(node: FunctionNode, parent: AnyNode): void {
    for (const parameter of node.params) visit(parameter, node, node);
    const names = node.params.flatMap(boundNames);
    // A constructor may not yet have its `this`, and nor may an arrow in one.
    const hasThis =
      node.type === "FunctionExpression" && !("kind" in parent && parent.kind === "constructor");
    const enter = `;const $call=$hanoi.enter(${outline.functions.indexOf(node)},{${names}},${hasThis ? "this" : "null"});try{`;
    const leave = "}catch($error){throw $call.fails($error)}finally{$call.leave()}";
    const { body } = node;
    if (body.type !== "BlockStatement") {
      const before = `{${enter}$call.line(${lineOf(body)});return $call.result(`;
      around(body, [before, `)${leave}}`], () => visit(body, node, node));
      return;
    }
    const directive = body.body.findLast((statement) => "directive" in statement);
    text.appendLeft(directive?.end ?? body.start + 1, enter);
    for (const statement of body.body) visit(statement, body, node);
    text.appendLeft(body.end - 1, leave);
  }

  /** Returns whether the node was a module's own syntax, which a function cannot hold. */
  function replaceModuleSyntax(node: AnyNode): boolean {
    if (node.type === "ImportDeclaration") imports.push(importAsRequire(node));
    if (node.type === "MetaProperty" && node.meta.name === "import") {
      text.update(node.start, node.end, "$hanoi.meta");
    } else if (node.type === "ImportExpression") {
      text.update(node.start, node.start + "import".length, "$hanoi.import");
    } else if (/^(Import|Export).*Declaration$/.test(node.type)) {
      const kept = "declaration" in node ? node.declaration : undefined;
      const isNamed = kept && (kept.type === "VariableDeclaration" || ("id" in kept && kept.id));
      text.update(
        node.start,
        kept?.start ?? node.end,
        kept && !isNamed ? ";exports.default=" : ";",
      );
      if (kept) visit(kept, isNamed ? program : node);
    } else {
      return false;
    }
    return true;
  }

  function visitParts(node: AnyNode, parent: AnyNode, owner?: FunctionNode): void {
    if (edits.has(node)) {
      text.update(node.start, node.end, JSON.stringify(edits.get(node)));
    } else if (isFunction(node)) {
      visitFunction(node, parent);
    } else if (!replaceModuleSyntax(node)) {
      for (const child of childrenOf(node)) visit(child, node, owner);
    }
  }

  function ownWrapping(node: AnyNode, parent: AnyNode): Wrapping {
    if (node.type === "AwaitExpression" || node.type === "YieldExpression") {
      return ["$call.resumes(", ")"];
    }
    if (parent.type === "CatchClause" && parent.body === node) return ["{$hanoi.caught();", "}"];
    // A statement may take several lines, and a call is blamed on its own.
    if (node.type !== "CallExpression" || node.optional) return NOTHING;
    const { callee } = node;
    const target = callee.type === "MemberExpression" && !callee.optional ? callee.object : callee;
    const isPlain = target.type === "Identifier" || target.type === "ThisExpression";
    return isPlain ? [`($hanoi.at(${lineOf(node)}),`, ")"] : NOTHING;
  }

  function visit(node: AnyNode, parent: AnyNode, owner?: FunctionNode): void {
    around(node, statementWrapping(node, parent), () =>
      around(node, expressionWrapping(node, parent, owner), () =>
        around(node, ownWrapping(node, parent), () => visitParts(node, parent, owner)),
      ),
    );
  }

  if (request.source.startsWith("#!")) text.update(0, 2, "//");
  for (const statement of program.body) visit(statement, program);
  const isStrict =
    program.sourceType === "module" ||
    program.body.some((each) => "directive" in each && each.directive === "use strict");
  const call = request.call && `$hanoi.invoke=()=>${request.call};`;
  return `${isStrict ? '"use strict";' : ""}${call}${imports.join("")}${text}`;
}
