// How each programming language spells the few things that a listing needs. `{name}` is a placeholder.
import type { Say } from "../i18n/say.js";
import type { ListingKey } from "./messages.js";

export interface Syntax {
  header: string;
  /** A parameter that holds the count, and one that holds a peg. */
  count: string;
  peg: string;
  test: string;
  move: string;
  call: string;
  /** Works out the spare peg, in a function that is not given it. */
  findSpare: string;
  return: string;
  /** A statement that does nothing. */
  skip: string;
  /** What ends a block, if anything does. */
  close: string;
  /** The pegs' parameters, unless an author names them. */
  pegs: { from: string; to: string; spare: string };
}

const javascript: Syntax = {
  header: "function {name}({list}) {",
  count: "{name}",
  peg: "{name}",
  test: "if ({n} === {base}) {",
  move: "moveDisk({n}, {from}, {to});",
  call: "{name}({list});",
  findSpare: "const {spare} = thirdPeg({from}, {to});",
  return: "return;",
  skip: "// {nothing}",
  close: "}",
  pegs: { from: "from", to: "to", spare: "spare" },
};

const cpp: Syntax = {
  ...javascript,
  header: "void {name}({list}) {",
  count: "int {name}",
  peg: "char {name}",
  test: "if ({n} == {base}) {",
  findSpare: "char {spare} = thirdPeg({from}, {to});",
};

const go: Syntax = {
  ...javascript,
  header: "func {name}({list}) {",
  count: "{name} int",
  peg: "{name} rune",
  test: "if {n} == {base} {",
  move: "moveDisk({n}, {from}, {to})",
  call: "{name}({list})",
  findSpare: "{spare} := thirdPeg({from}, {to})",
  return: "return",
};

const python: Syntax = {
  ...javascript,
  header: "def {name}({list}):",
  test: "if {n} == {base}:",
  move: "move_disk({n}, {from}, {to})",
  call: go.call,
  findSpare: "{spare} = third_peg({from}, {to})",
  return: go.return,
  skip: "pass",
  close: "",
  pegs: { from: "source", to: "target", spare: "spare" },
};

const java: Syntax = { ...cpp, header: `static ${cpp.header}` };

export const LANGUAGES = ["pseudocode", "python", "javascript", "java", "cpp", "go"] as const;
export type LanguageName = (typeof LANGUAGES)[number];

export function syntaxOf(name: LanguageName, say: Say<ListingKey>): Syntax {
  if (name !== "pseudocode") return { python, javascript, java, cpp, go }[name];
  return {
    ...python,
    header: "{name}({list}):",
    test: say("code-test"),
    move: say("code-move"),
    return: say("code-return"),
    skip: "{nothing}",
    findSpare: say("code-spare"),
    pegs: { from: say("badge-from"), to: say("badge-to"), spare: say("badge-spare") },
  };
}
