// How each language spells the few things that a listing needs. `{name}` is a placeholder.
import type { Say } from "../i18n/say.js";

export interface Language {
  header: string;
  /** A parameter that holds the count, and one that holds a peg. */
  count: string;
  peg: string;
  test: string;
  move: string;
  call: string;
  return: string;
  /** A statement that does nothing. */
  skip: string;
  /** What ends a block, if anything does. */
  close: string;
  /** The default, where `from` is a keyword. */
  signature?: string;
}

const javascript: Language = {
  header: "function {name}({list}) {",
  count: "{name}",
  peg: "{name}",
  test: "if ({n} === {base}) {",
  move: "moveDisk({n}, {from}, {to});",
  call: "{name}({list});",
  return: "return;",
  skip: "// {nothing}",
  close: "}",
};

const cpp: Language = {
  ...javascript,
  header: "void {name}({list}) {",
  count: "int {name}",
  peg: "char {name}",
  test: "if ({n} == {base}) {",
};

const go: Language = {
  ...javascript,
  header: "func {name}({list}) {",
  count: "{name} int",
  peg: "{name} rune",
  test: "if {n} == {base} {",
  move: "moveDisk({n}, {from}, {to})",
  call: "{name}({list})",
  return: "return",
};

const python: Language = {
  ...javascript,
  header: "def {name}({list}):",
  test: "if {n} == {base}:",
  move: "move_disk({n}, {from}, {to})",
  call: go.call,
  return: go.return,
  skip: "pass",
  close: "",
  signature: "hanoi(n, from=source, to=target, spare)",
};

const java: Language = { ...cpp, header: `static ${cpp.header}` };

export const LANGUAGES = ["pseudocode", "python", "javascript", "java", "cpp", "go"] as const;
export type LanguageName = (typeof LANGUAGES)[number];

export function language(name: LanguageName, say: Say): Language {
  if (name !== "pseudocode") return { python, javascript, java, cpp, go }[name];
  return {
    ...python,
    header: "{name}({list}):",
    test: say("code-test"),
    move: say("code-move"),
    return: say("code-return"),
    skip: "{nothing}",
    signature: undefined,
  };
}
