import { join } from "node:path";
import { lineFinder } from "../../../runner/outline/syntax.js";
import type { Argument, Invocation, SourceFile } from "../../../runner/tracer.js";
import { commandLine, writing } from "../../process/shell.js";
import { firstErrorIn, lackingEnd, lineText, syntaxEnd } from "../compiled/errors.js";
import { DECLARATION, declaredNames, mainOf } from "../compiled/grammar.js";
import { instrument, Numbering, type Probes } from "../compiled/instrument.js";
import { plainProgram, tracedProgram } from "../compiled/native.js";
import {
  descendants,
  fieldOf,
  loadParser,
  type Node,
  namedIn,
  textOf,
} from "../compiled/parser.js";
import { openShells } from "../compiled/shells.js";
import { type Compiler, compiledTracer } from "../compiled/tracer.js";
import { COMPILE_SECONDS, type OpenLanguage, unavailable } from "../language.js";
import { goToolchain, PACKAGES } from "./toolchain.js";

const KEYWORDS = /type|range|map|func|var|default|go|select/;
const READS_INPUT = /\.(F?[sS]can(f|ln)?|ReadString|ReadLine)\(/;
/** What came after Go 1.18: its built-in functions, and `range` over a number or a function. */
const NEWER = /\b(min|max|clear)\(|\brange\b/;

const STAND_INS = /(?<![\w.])print(ln)?(?=\()|\btime\.(Sleep|Now|Since)(?=\()/g;

/** With the stand-ins, as a package of a name. Its lines and columns keep their numbers. */
function prepared(text: string, name: string): string {
  const used = [...new Set(text.match(/\btime\.(Sleep|Now|Since)\b/g))].map(
    (each) => `\nvar _ = ${each}`,
  );
  // The built-in `println` writes to standard error, which is the output of a program with no other.
  const printsOtherwise = /"fmt"|\bfunc print(ln)?\(/.test(text);
  const lineOf = lineFinder(text);
  const changed = text
    .replace(STAND_INS, (callee: string, _ln, _name, start: number) => {
      if (printsOtherwise && callee.startsWith("print")) return callee;
      const column = start + callee.length - text.lastIndexOf("\n", start);
      const standIn = callee.replace(/^p/, "P").replace("time.", "");
      return `hanoitrace.${standIn}/*line :${lineOf(start)}:${column}*/`;
    })
    .replace(/^package\s+\w+/m, `package ${name}; import "hanoitrace"`);
  return `${changed}\nvar _ = hanoitrace.Sleep${/"time"/.test(text) ? used.join("") : ""}\n`;
}

const watching = (numbering: Numbering, names: Node[]): string =>
  names
    .map(textOf)
    .flatMap((name) =>
      name === "_" ? [] : `; hanoitrace.Watch(${numbering.nextVariable()}, "${name}", &${name})`,
    )
    .join("");

function probesOf(numbering: Numbering): Probes {
  return {
    call({ node, number, parameters }) {
      const names = parameters.map(({ name }) => name);
      const [receiver] = namedIn(fieldOf(node, "receiver"));
      const own = receiver ? declaredNames(receiver) : [];
      const typeOf = (declaration?: Node): string => textOf(fieldOf(declaration, "type"));
      // An object is given with the arguments if it is one of their kind, as one peg of three is.
      const given = parameters.some(({ declaration }) => typeOf(declaration) === typeOf(receiver))
        ? [...names, ...own]
        : names;
      return [
        `hanoitrace.Enter(${[number, ...given.map(textOf)]}); defer hanoitrace.Leave()${watching(numbering, [...own, ...names])};`,
        "",
      ];
    },
    line: (line, statement) =>
      `hanoitrace.Line(${line}, ${READS_INPUT.test(textOf(statement).replace(/\{\n.*/s, ""))});`,
    watch: (statement) =>
      DECLARATION.test(statement.type) ? watching(numbering, declaredNames(statement)) : "",
    result({ node }) {
      const type = fieldOf(node, "result");
      if (!type || type.type === "parameter_list" || textOf(type).includes("\n")) return undefined;
      return [
        `{ var hanoitraceValue ${textOf(type)} =`,
        "; hanoitrace.Result(hanoitraceValue); return hanoitraceValue }",
      ];
    },
  };
}

function invoking({ callee: { name, parameters }, arguments: given }: Invocation): string {
  const expression = (value: Argument, type = ""): string =>
    Array.isArray(value)
      ? `${type.replace(/^\*/, "&")}{${value}}`
      : typeof value === "string" && /^(rune|byte)$/.test(type)
        ? `'${value}'`
        : JSON.stringify(value);
  return `${name}(${given.map((value, at) => expression(value, parameters[at].declaration))})`;
}

export const openGo: OpenLanguage = async ({ processes, seconds }, untraced) => {
  const [go, parse] = await Promise.all([goToolchain(processes), loadParser("go")]);
  if (!go) return unavailable("The compiler go was not found.");
  const shells = openShells(processes, { readable: [...go.readable, go.runtime] });
  const configuring = `sed ${commandLine([`s|=@|=${go.runtime}|`, join(go.runtime, "packages")])} >packages\n`;
  let binaries = 0;

  const pathsOf = (texts: unknown[]): string[] => texts.map((_, file) => `file${file}.go`);
  /** A script that compiles a package, and lets later ones import it. */
  function compiling(name: string, texts: string[]): string {
    const paths = pathsOf(texts);
    const line = commandLine([
      join(go?.tools ?? "", "compile"),
      "-p",
      name,
      "-N",
      "-l",
      "-dwarf=false",
      "-importcfg",
      "packages",
      "-pack",
      "-o",
      `${name}.a`,
      ...paths,
    ]);
    return `${texts.map((text, file) => writing(paths[file], text)).join("")}${line} 2>&1 && echo packagefile ${name}=${name}.a >>packages`;
  }
  const linking = (binary: string): string =>
    `${commandLine([join(go.tools, "link"), "-s", "-w", "-importcfg", "packages", "-o", binary, "main.a"])} 2>&1`;

  function failureOf(output: string, files: SourceFile[]): unknown[] {
    const error = firstErrorIn(output, pathsOf(files), files);
    if (!error)
      return ["error", "unavailable", `${go?.name} failed: ${output.split("\n")[0].slice(0, 200)}`];
    const line = lineText(files, error);
    const imported = /^\s*(import\s+)?(\w+\s+)?"([^"]+)"/.exec(line)?.[3];
    const toolchain = go?.name ?? "";
    const minor = Number(toolchain.split(".")[1]);
    const isKnown =
      PACKAGES.split(" ").indexOf(imported ?? "") >= 0 &&
      (minor >= 23 || !/^(slices|maps|iter|cmp|math\/rand\/v2)$/.test(imported ?? ""));
    if (imported && !isKnown) return lackingEnd(`The package ${imported}`, toolchain, error);
    if (minor < 23 && NEWER.test(line) && /^(min|max|clear)$|range/.test(error.symbol + error.text))
      return lackingEnd(`The newer syntax on line ${error.line}`, toolchain, error);
    return syntaxEnd(error, files, KEYWORDS);
  }

  const compiler: Compiler = {
    async buildPlain(files) {
      const shell = shells.plain;
      const binary = `plain${binaries++}`;
      const texts = files.map(({ text }) => prepared(text, "main"));
      if (!files.some(({ text }) => mainOf(parse(text)))) texts[0] += "func main() {}\n";
      const { parts } = await shell.run(
        `${configuring}${compiling("main", texts)} && ${linking(binary)} && ${shell.endPart}`,
        COMPILE_SECONDS,
      );
      return parts.length > 1
        ? plainProgram(shell, binary, seconds)
        : { end: failureOf(String(parts[0]), files) };
    },

    async buildTraced(versions) {
      const shell = shells.traced;
      const binary = `traced${binaries++}`;
      const packages = versions.map(({ files, invocation }, number) => {
        const name = `hanoitrace_v${number}`;
        const numbering = new Numbering();
        const roots = files.map(({ text }) => parse(text));
        const texts = roots.map((root, file) =>
          prepared(instrument(root, file, probesOf(numbering), numbering), name),
        );
        const globals = roots.flatMap((root) =>
          root.children.filter(({ type }) => type === "var_declaration").flatMap(declaredNames),
        );
        const action = invocation ? invoking(invocation) : roots.some(mainOf) ? "main()" : "";
        texts[0] += `func HanoitraceStart() { ${watching(numbering, globals)}; ${action} }\n`;
        return { name, texts, functions: numbering.functions };
      });
      const scripts = packages.map(
        ({ name, texts }) => `${compiling(name, texts)} && printf compiled; ${shell.endPart}\n`,
      );
      const { parts } = await shell.run(configuring + scripts.join(""), COMPILE_SECONDS);
      const built = packages.filter((_, number) => String(parts[number]) === "compiled");
      const cases = built.map(
        (each) => `case ${packages.indexOf(each)}: ${each.name}.HanoitraceStart()\n`,
      );
      const main = `package main\n${["hanoitrace", ...built.map(({ name }) => name)].map((name) => `import "${name}"\n`).join("")}
        func main() { switch hanoitrace.Start() {\n${cases.join("")}}; hanoitrace.Finish() }`;
      const linked = await shell.run(
        `${compiling("main", [main])} && ${linking(binary)} && ${shell.endPart}`,
        COMPILE_SECONDS,
      );
      return packages.map((each, number) =>
        linked.parts.length > 1 && built.includes(each)
          ? tracedProgram(shells, binary, number, each.functions, seconds)
          : undefined,
      );
    },

    obstacleIn: (files) =>
      files.some(({ text }) =>
        [...descendants(parse(text))].some(({ type }) => type === "go_statement"),
      )
        ? "It uses goroutines."
        : undefined,
    worksInParallel: true,
    close: shells.close,
  };
  return compiledTracer(compiler, parse, untraced);
};
