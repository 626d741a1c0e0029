// C, C++, Java and `--command`: programs that are judged by their output and their exit status.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Recording, Tracer } from "../../runner/tracer.js";
import { type Finished, MEMORY_BYTES, type Processes, removeFolder } from "./processes.js";
import { recordingOfRun, syntaxError, unavailable } from "./recordings.js";

export type CompiledLanguage = "c" | "cpp" | "java";

const COMPILE_SECONDS = 60;
const COMPILER_OUTPUT_BYTES = 2 ** 22;
/** Enter, pressed a few times more, gets past a pause before the program's end. */
const LATER_INPUT = "\n".repeat(8);
/** The file size is in blocks of 512 bytes. A system may lack any of these limits. */
const LIMITS = `ulimit -c 0; ulimit -f ${2 ** 17}; ulimit -d ${MEMORY_BYTES / 2 ** 10}`;
const QUICK_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/** Gives a run's words from its arguments. */
type Launch = (words: string[]) => string[];

interface Program {
  launch: Launch;
  /** Whether its exit status means anything. */
  hasStatus: boolean;
  prepare?: (folder: string) => void;
}

const limited = (script: string, words: string[]): string[] => [
  "/bin/sh",
  "-c",
  `{ ${LIMITS}; } 2>/dev/null; ${script}`,
  "sh",
  ...words,
];

/** A submission's own name is never used: it is copied to a name that is safe anywhere. */
function sourceName(language: CompiledLanguage, source: string): string {
  if (language !== "java") return `program.${language}`;
  const name = /^\s*public\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+(\w+)/m.exec(
    source,
  )?.[1];
  return `${name ?? "Main"}.java`;
}

function compilerOf(language: CompiledLanguage, file: string): string[] {
  if (language === "c") return ["cc", "-w", file, "-o", "program", "-lm"];
  if (language === "cpp") return ["c++", "-w", "-std=gnu++2a", file, "-o", "program"];
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", "classes"];
  return [
    "javac",
    ...QUICK_JVM.map((flag) => `-J${flag}`),
    "-J-Duser.language=en",
    ...options,
    file,
  ];
}

function compileError(compiler: string, { stderr, failure }: Finished): Recording {
  if (failure === "missing") return unavailable(`The compiler ${compiler} was not found.`);
  if (failure === "time")
    return unavailable(`${compiler} took more than ${COMPILE_SECONDS} seconds.`);
  const [, line, column, text] =
    /^\w+\.(?:c|cpp|java):(\d+):(?:(\d+):)? (?:fatal )?error: (.*)/m.exec(stderr) ?? [];
  if (/No such file|file not found|^package [a-z.]+ does not exist/.test(text ?? ""))
    return unavailable(text);
  if (text !== undefined) return syntaxError(text, Number(line), Number(column ?? 0));
  const missing = /undefined (?:reference to|symbol:?) \W*(\w+)/i.exec(stderr)?.[1];
  if (missing === "main" || /"_main"/.test(stderr))
    return unavailable("There is no main function.");
  if (missing) return syntaxError(`${missing} is used, but never defined.`);
  const [first] = /^.*error: .*/m.exec(stderr) ?? [];
  return first ? syntaxError(first) : unavailable(`${compiler} failed: ${stderr.split("\n")[0]}`);
}

/** The compiled class that has `main` among its constants, which are stored after their lengths. */
function mainClass(classes: string): string | undefined {
  const files = readdirSync(classes, { recursive: true, encoding: "utf8" }).sort();
  const hasMain = (file: string): boolean =>
    file.endsWith(".class") && readFileSync(join(classes, file)).includes("\x01\0\x04main");
  return files.find(hasMain)?.slice(0, -".class".length).replaceAll("/", ".");
}

/** Runs each request in a fresh folder, with the height on standard input and as an argument. */
function tracerOf(
  processes: Processes,
  seconds: number,
  { launch, hasStatus, prepare }: Program,
): Tracer {
  return async ({ answers, arguments: words, limits }) => {
    const folder = processes.makeFolder();
    prepare?.(folder);
    const input = answers.join("\n") + LATER_INPUT;
    const run = await processes.run(launch(words), {
      folder,
      input,
      seconds,
      outputBytes: limits.output,
    });
    removeFolder(folder);
    return recordingOfRun(hasStatus || run.signal ? run : { ...run, status: 0 }, answers[0]);
  };
}

/** Compiles into `folder`, which must last as long as the tracer is used. */
export async function compiledTracer(
  processes: Processes,
  folder: string,
  language: CompiledLanguage,
  source: string,
  seconds: number,
): Promise<Tracer> {
  const file = sourceName(language, source);
  writeFileSync(join(folder, file), source);
  const compiler = compilerOf(language, file);
  const job = { folder, seconds: COMPILE_SECONDS, outputBytes: COMPILER_OUTPUT_BYTES };
  const compiled = await processes.run(compiler, job);
  if (compiled.status !== 0) return async () => compileError(compiler[0], compiled);

  let program = [join(folder, "program")];
  if (language === "java") {
    const classes = join(folder, "classes");
    const main = readdirSync(folder).includes("classes") ? mainClass(classes) : undefined;
    if (main === undefined) return async () => unavailable("There is no main method.");
    program = [
      "java",
      ...QUICK_JVM,
      "-Xms16m",
      "-Xmx512m",
      "-Dfile.encoding=UTF-8",
      "-cp",
      classes,
      main,
    ];
  }
  // C's `void main` ends with whatever status its last call left behind.
  const hasStatus = language !== "c" || !/\bvoid\s+main\s*\(/.test(source);
  const launch: Launch = (words) => limited('exec "$@"', [...program, ...words]);
  return tracerOf(processes, seconds, { launch, hasStatus });
}

/** `template` is the user's own line for the shell. `file` is a safe name for the submission. */
export function commandTracer(
  processes: Processes,
  template: string,
  file: string,
  content: Buffer,
  seconds: number,
): Tracer {
  const withFile = template.includes("{file}") ? template : `${template} {file}`;
  const line = withFile.includes("{disks}") ? withFile : `${withFile} {disks}`;
  const launch: Launch = (words) =>
    limited(line.replaceAll("{file}", `./${file}`).replaceAll("{disks}", words.join(" ")), []);
  const prepare = (folder: string): void =>
    writeFileSync(join(folder, file), content, { mode: 0o755 });
  return tracerOf(processes, seconds, { launch, hasStatus: true, prepare });
}
