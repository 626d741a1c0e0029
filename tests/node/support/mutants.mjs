// Every program that one small edit makes of another. It works on lines, and parses no language.

/** Strings and comments, in which an edit changes only words. What an f-string fills in is code. */
const PROSE =
  /(?<![f\w])"(?:\\.|[^"\\])*"|(?<![f\w])'(?:\\.|[^'\\])*'|(?<=\bf")[^"{]*|(?<=\})[^"{}]*(?=[{"])|(?<=`)[^`$]*|\/\/.*|(?<![.\w]|^\s+)#.*/g;

const NEIGHBOURS = {
  "+": ["-"],
  "-": ["+"],
  "==": ["!=", "<="],
  "===": ["!==", "<="],
  "!=": ["=="],
  "<": ["<=", ">"],
  "<=": ["<"],
  ">": [">=", "<"],
  ">=": [">"],
};

const HEADER =
  /^\s*(?:def |func |(?:async )?function|.*= function|(?:[\w<>]+ )+\w+\([^;]*\{|(?!if|for|while)\w+\([^;]*\) \{$)/;
const CONTROL =
  /^\s*(if|else|elif|for|while|do|try|except|with|class|import|from|package|using|#|@|%|>>>|\}|\))/;

/** The line with its prose blanked, so that places in it stay true. */
const codeOf = (line) => line.replace(PROSE, (prose) => "\0".repeat(prose.length));

const spliced = (line, { index, 0: old }, text) =>
  line.slice(0, index) + text + line.slice(index + old.length);

/** The last word of each parameter, or in Go and Python the first. */
function parametersOf(header) {
  const list = /\((.*)\)/.exec(header)?.[1] ?? "";
  const name = /^\s*(def|func) /.test(header) || header.includes("=") ? /^\W*(\w+)/ : /(\w+)\W*$/;
  return list
    .split(",")
    .flatMap((each) => name.exec(each)?.[1] ?? [])
    .filter((each) => each !== "self");
}

function* wordEdits(line, parameters) {
  const code = codeOf(line);
  for (const found of code.matchAll(/(?<![\w.])\d+(?![\w.])/g))
    for (const step of [-1, 1])
      if (Number(found[0]) + step >= 0)
        yield ["number", spliced(line, found, Number(found[0]) + step)];
  for (const found of code.matchAll(/(?<= )[-+<>=!]+(?= )|(?<=\w)[-+](?=\w)/g))
    for (const other of NEIGHBOURS[found[0]] ?? []) yield ["operator", spliced(line, found, other)];
  for (const found of code.matchAll(/(?<![\w.])[a-z]\w*(?![\w(])/gi))
    for (const other of parameters.includes(found[0]) ? parameters : [])
      if (other !== found[0]) yield ["name", spliced(line, found, other)];
  for (const found of code.matchAll(/(?<=[(,] ?)(\w+), ?(\w+)(?=[,)])/g))
    if (found[1] !== found[2])
      yield ["arguments", spliced(line, found, `${found[2]}, ${found[1]}`)];
}

/** A whole statement on a line of its own. */
const isStatement = (line = "") =>
  /^\s+\w/.test(line) &&
  !HEADER.test(line) &&
  !CONTROL.test(line) &&
  !/[{:(,]$|=>$/.test(line.trimEnd()) &&
  line.split("(").length === line.split(")").length;

/** The lines that use a name which only this line defines. */
function usesOf(line, lines) {
  const definedBy = (each) => /^\s*(?:const |let |var )?(\w+) = /.exec(each)?.[1];
  const name = definedBy(line);
  if (!name || lines.filter((each) => definedBy(each) === name).length > 1) return [];
  return lines.flatMap((each, at) => (codeOf(each).split(/\W/).includes(name) ? at + 1 : []));
}

const indentOf = (line) => /^\s*/.exec(line)[0];

/**
 * Each has its `kind`, and as `lines` the new text by line number. With `order` it has two lines
 * exchanged. `guilty` lists the lines that may be blamed. For a statement that is gone, they are
 * those beside it, its function's first, and those that use what it defined.
 */
export function* mutantsOf(name, source) {
  const isPython = name.endsWith(".py");
  const lines = source.split("\n");
  let parameters = [];
  let header;
  for (const [at, line] of lines.entries()) {
    const number = at + 1;
    if (HEADER.test(line)) [header, parameters] = [number, parametersOf(line)];
    if (HEADER.test(line) && !line.includes(";")) continue;
    // A file that only defines its function is still right, though a plain run shows nothing.
    if (line.includes("__name__")) continue;
    for (const [kind, text] of wordEdits(line, /^\s/.test(line) ? parameters : []))
      yield { kind, lines: { [number]: text }, guilty: [number] };
    if (!isStatement(line)) continue;
    const indent = indentOf(line);
    yield {
      kind: "removal",
      lines: { [number]: indent + (isPython ? "pass" : "") },
      guilty: [header, at, number, at + 2, ...usesOf(line, lines)],
    };
    if (/^\s+[\w.]+\(.*\);?$/.test(line) && /\.(py|m?js)$/.test(name))
      yield {
        kind: "return",
        lines: { [number]: `${indent}return ${line.trim()}` },
        guilty: [number],
      };
    if (isStatement(lines[number]) && indentOf(lines[number]) === indent)
      yield { kind: "order", lines: {}, order: number, guilty: [number, number + 1] };
  }
}

/** `after` has text to put at the end of some lines, which goes where they go. */
export function applyMutant(source, { lines = {}, order }, after = {}) {
  const all = source.split("\n").map((line, at) => (lines[at + 1] ?? line) + (after[at + 1] ?? ""));
  return (order ? all.toSpliced(order - 1, 2, all[order], all[order - 1]) : all).join("\n");
}
