// The little that the outline and the edits must know of each language.

export interface Dialect {
  /** The names that show a program to read standard input, and its command line. */
  readsInput: RegExp;
  readsArguments: RegExp;
  /** How many of its lines run in the time of one of Python's. */
  speed: number;
  /** What ends a statement, and what stands where one has been taken away. */
  terminator: string;
  nothing: string;
  /** A statement that returns when no disks are left. `indent` is that of its first line. */
  baseCase(parameter: string, indent: string): string;
  /** Whether indenting alone says where a block ends. */
  indentsBlocks?: boolean;
  /** What makes a call pass on the values that it yields. */
  delegates?: string;
  /** A string with placeholders that are not filled in, as it would be written to fill them. */
  filledIn?(literal: string): string | undefined;
}

const BRACES = {
  terminator: ";",
  nothing: "",
  speed: 100,
  baseCase: (parameter: string) => `if (${parameter} == 0) return;`,
};

const C = {
  ...BRACES,
  readsInput: /\b(f?scanf(_s)?|cin|getchar|f?gets|getline|stdin|ifstream|get_int)\b/,
  readsArguments:
    /\bmain\s*\(\s*(const\s+)?int\s+(\w+)\s*,[^)]*?(\w+)\s*(\[\s*\])?\s*\)[\s\S]*\b\3\b/,
};

export const DIALECTS: Record<string, Dialect | undefined> = {
  python: {
    readsInput: /\b(input|stdin|open|fileinput)\b/,
    readsArguments: /\b(argv|parse_args|parse_known_args)\b/,
    speed: 1,
    terminator: "",
    nothing: "pass",
    baseCase: (parameter, indent) =>
      `if ${parameter} == 0:\n${indent}${indent.includes("\t") ? "\t" : "    "}return`,
    indentsBlocks: true,
    delegates: "yield from ",
    filledIn: (literal) => (/^["'].*\{\w.*\}/s.test(literal) ? `f${literal}` : undefined),
  },
  javascript: {
    ...BRACES,
    readsInput: /\b(prompt|stdin|readline|readFileSync|confirm)\b/,
    readsArguments: /\bargv\b/,
    speed: 10,
    baseCase: (parameter) => `if (${parameter} === 0) return;`,
    delegates: "yield* ",
    filledIn: (literal) =>
      /^["'].*\$\{\w.*\}/.test(literal) ? `\`${literal.slice(1, -1)}\`` : undefined,
  },
  java: {
    ...BRACES,
    readsInput: /\bSystem\s*\.\s*in\b|\b(readln|FileReader|FileInputStream|Scanner|readAllLines)\b/,
    readsArguments: /\bmain\s*\([^)]*?(\w+)\s*(\[\s*\])?\s*\)[\s\S]*\b\1\s*[[.]/,
  },
  c: C,
  cpp: C,
  go: {
    readsInput: /\b(Scan(f|ln)?|Stdin|Open|ReadFile)\b/,
    readsArguments: /\bos\.Args\b|\bflag\.Parse\b/,
    speed: 100,
    terminator: "",
    nothing: "",
    baseCase: (parameter, indent) => `if ${parameter} == 0 {\n${indent}\treturn\n${indent}}`,
  },
};
