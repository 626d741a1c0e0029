// C and C++, with the user's own `cc` and `c++`.
import { posix } from "node:path";
import type { SourceFile, Version } from "../../../runner/tracer.js";
import { commandLine, type Shell, writing } from "../../process/shell.js";
import { mainOf } from "../compiled/grammar.js";
import { plainProgram, tracedProgram } from "../compiled/native.js";
import { loadParser } from "../compiled/parser.js";
import { openShells } from "../compiled/shells.js";
import { type Compiler, compiledTracer, type TracedBuild } from "../compiled/tracer.js";
import { COMPILE_SECONDS, type OpenLanguage, unavailable } from "../language.js";
import { joinVersions } from "./choices.js";
import { buildFailure } from "./errors.js";
import { toolchainOf } from "./toolchain.js";
import { binaryText, includedPath, OWN_INCLUDE, unitsOf, versionText } from "./versions.js";

/** A version that does not compile is left out, and the rest are compiled again. */
const MOST_ATTEMPTS = 3;

/** Newer compilers refuse what older ones only warned of. */
const OLD_C = [
  "-std=gnu17",
  "-fcommon",
  ...[
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-type",
    "return-mismatch",
  ].map((name) => `-Wno-${name}`),
];
/** Each is tried in turn: the program may be of another year, or lean on another library's own includes. */
const DIALECTS = {
  c: [OLD_C, [...OLD_C, "-std=gnu2x", "-include", "stdbool.h"]],
  cpp: [
    ["-std=gnu++2a"],
    [
      "-std=gnu++14",
      ...["cstdlib", "cstdio", "cstring", "cmath", "ctime", "limits", "string"].flatMap((name) => [
        "-include",
        name,
      ]),
    ],
  ],
};

/** `void main`, and a `main` with no type, as any compiler and the parser take them. */
const modernised = (text: string): string =>
  text
    .replace(
      /\bvoid(\s+main\s*\([^)]*\)\s*\{)([\s\S]*?^\})?/m,
      (_, head, body = "") => `int ${head}${body.replace(/\breturn\s*;/g, "return 0;")}`,
    )
    .replace(/(?<!\bint\s*)^(?=main\s*\()/m, "int ");

export const openC =
  (language: "c" | "cpp"): OpenLanguage =>
  async ({ processes, seconds }, untraced) => {
    const isCpp = language === "cpp";
    const name = isCpp ? "c++" : "cc";
    const [toolchain, parse] = await Promise.all([
      toolchainOf(name, processes),
      loadParser(language),
    ]);
    if (!toolchain) return unavailable(`The compiler ${name} was not found.`);
    const { program, readable, runtime } = toolchain;
    const shells = openShells(processes, {
      readable: [...readable, runtime],
      env: { PATH: `${posix.dirname(program)}:/usr/bin:/bin` },
    });
    const prepared = (files: SourceFile[]): SourceFile[] =>
      files.map(({ path, text }) => ({ path, text: modernised(text) }));
    let dialect = DIALECTS[language][0];
    let binaries = 0;

    /** Gives the compiler's output if it fails. */
    async function compile(
      shell: Shell,
      script: string,
      words: string[],
      binary: string,
    ): Promise<string | undefined> {
      const line = commandLine([
        program,
        ...(toolchain?.flags ?? []),
        "-idirafter",
        `${runtime}/include`,
        ...words,
        `${runtime}/stand_ins.o`,
        "-lm",
        "-o",
        binary,
      ]);
      const { parts, stopped } = await shell.run(
        `${script}${line} 2>&1 && ${shell.endPart}`,
        COMPILE_SECONDS,
      );
      return stopped
        ? `it did not end within its limits (${stopped}).`
        : parts.length > 1
          ? undefined
          : String(parts[0]);
    }

    /** The versions whose numbers are `joined` are choices within the first. */
    async function buildVersions(
      versions: Version[],
      joined: number[],
    ): Promise<(TracedBuild | undefined)[]> {
      const own = [...versions.entries()].filter(([number]) => !joined.includes(number));
      const texts = new Map(
        own.map(([number, version]) => [number, versionText(version, number, isCpp, parse)]),
      );
      const [binary, source] = [`traced${binaries++}`, `traced.${language}`];
      const words = [
        ...dialect,
        ...(isCpp ? DIALECTS.cpp[0] : []),
        source,
        `${runtime}/hanoitrace.o`,
      ];
      for (let attempt = 1; texts.size > 0; attempt++) {
        const script = writing(source, binaryText(versions[0].files, texts, isCpp));
        const output = await compile(shells.traced, script, words, binary);
        if (output === undefined) break;
        const failing = [...output.matchAll(/hanoitrace_v(\d+)/g)].map(([, each]) => Number(each));
        if (failing.length === 0 || attempt === MOST_ATTEMPTS) texts.clear();
        for (const number of failing) texts.delete(number);
      }
      return versions.map((_, number) => {
        const text = texts.get(joined.includes(number) ? 0 : number);
        return text && tracedProgram(shells, binary, number, text.functions, seconds);
      });
    }

    const compiler: Compiler = {
      async buildPlain(sources) {
        // Under names of our own, as a submission's may be anything.
        const paths = sources.map((_, file) => `file${file}.${language}`);
        const original = sources.map(({ path }) => path);
        const texts = prepared(sources).map(({ path, text }) =>
          text.replace(OWN_INCLUDE, (line, included) =>
            line.replace(
              included,
              paths[original.indexOf(includedPath(included, path, original) ?? "")] ?? included,
            ),
          ),
        );
        const units = unitsOf(sources).map((unit) => paths[sources.indexOf(unit)]);
        const hasMain = texts.some(
          (text) =>
            mainOf(parse(text)) || /\bmain\s*\(/.test(text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")),
        );
        const script = texts
          .map((text, file) =>
            writing(
              paths[file],
              text + (file === 0 && !hasMain ? "\nint main() { return 0; }" : ""),
            ),
          )
          .join("");
        const binary = `plain${binaries++}`;
        let failure: string | undefined;
        for (const tried of DIALECTS[language]) {
          const output = await compile(shells.plain, script, [...tried, ...units], binary);
          if (output === undefined) {
            dialect = tried;
            return plainProgram(shells.plain, binary, seconds);
          }
          failure ??= output;
        }
        return { end: buildFailure(failure ?? "", paths, sources, toolchain.name, isCpp) };
      },

      async buildTraced(sources) {
        const versions = sources.map((version) => ({ ...version, files: prepared(version.files) }));
        // Many edits of C++ do not compile, and one such would spoil all that it is joined to.
        if (isCpp) return buildVersions(versions, []);
        const { files, numbers } = joinVersions(versions, parse);
        const builds = await buildVersions(versions.with(0, { ...versions[0], files }), numbers);
        return builds[0] || numbers.length === 0 ? builds : buildVersions(versions, []);
      },

      obstacleIn: (files) =>
        files.some(({ text }) => /\b(pthread_create|std::j?thread\b|fork\s*\()/.test(text))
          ? "It uses threads or processes."
          : undefined,
      worksInParallel: true,
      close: shells.close,
    };
    return compiledTracer(compiler, parse, untraced);
  };
