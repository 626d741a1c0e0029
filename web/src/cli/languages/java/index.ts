// Java, with the user's own JDK: one warm JVM compiles and runs every version of a submission.
import { readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Argument,
  type Recording,
  type RunRequest,
  recordsText,
} from "../../../runner/tracer.js";
import { Host, recordingOf } from "../../process/host.js";
import { DISK_BYTES, HEAP_MEBIBYTES, type Processes } from "../../process/processes.js";
import { askTool, findProgram, installation, once } from "../../process/toolchain.js";
import { builtRuntime } from "../cache.js";
import { declarationOf, mainOf } from "../compiled/grammar.js";
import { instrument, Numbering } from "../compiled/instrument.js";
import { dataFilesOf } from "../compiled/native.js";
import { loadParser } from "../compiled/parser.js";
import { type Compiler, compiledTracer } from "../compiled/tracer.js";
import { COMPILE_SECONDS, type OpenLanguage, unavailable } from "../language.js";
import type { Finished } from "../output.js";
import build from "./Build.java";
import { compileFailure } from "./errors.js";
import host from "./Host.java";
import invocation from "./Invocation.java";
import { JAVA_PROBES, withStandIns } from "./probes.js";
import run from "./Run.java";
import trace from "./Trace.java";
import values from "./Values.java";

const RUNTIME = {
  "Build.java": build,
  "Host.java": host,
  "Invocation.java": invocation,
  "Run.java": run,
  "Trace.java": trace,
  "Values.java": values,
};
const QUICK_JVM = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-Xshare:auto",
];
const SETTINGS = [
  "-Xms64m",
  `-Xmx${HEAP_MEBIBYTES}m`,
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Djava.awt.headless=true",
  "-Djava.io.tmpdir=.",
];
const UNLIMITED = 2 ** 31 - 1;

interface Jdk {
  home: string;
  version: number;
  runtime: string;
}

async function findJdk(processes: Processes): Promise<Jdk | undefined> {
  const javac = findProgram("javac");
  if (!javac) return undefined;
  // Asking takes as long as a run, so the answer is kept with the runtime.
  const runtime = await builtRuntime(
    processes,
    String([realpathSync(javac), statSync(javac).mtimeMs, process.env.JAVA_HOME]),
    RUNTIME,
    async (folder) => {
      const words = [
        ...QUICK_JVM.map((flag) => `-J${flag}`),
        "-J-XshowSettings:properties",
        "-nowarn",
        "-d",
        folder,
        ...Object.keys(RUNTIME).map((name) => join(folder, name)),
      ];
      const settings = await askTool(javac, words);
      if (settings)
        writeFileSync(
          join(folder, "settings"),
          settings.match(/^ *java\.(home|specification\.version) = .*/gm)?.join("\n") ?? "",
        );
      return Boolean(settings);
    },
  );
  const settings = runtime && readFileSync(join(runtime, "settings"), "utf8");
  const home = /java\.home = (.*?)(\/jre)?$/m.exec(settings ?? "")?.[1];
  const version = Number(/version = (?:1\.)?(\d+)/.exec(settings ?? "")?.[1]);
  return runtime && home ? { home, version, runtime } : undefined;
}

let jdk: (() => Promise<Jdk | undefined>) | undefined;

/** As Host.java reads it. */
const orderOf = (...lists: (string | number)[][]): string =>
  `${lists.map((list) => list.map((text) => `${Buffer.from(String(text)).toString("base64")},`).join("")).join(" ")}\n`;

const argumentText = (value: Argument): string =>
  Array.isArray(value) ? `[${value}` : typeof value === "number" ? `#${value}` : `'${value}`;

/** What a run printed and how it ended, as a process would have left them. */
function finishedOf({ text, stopped }: Recording): Finished {
  const records: [string, string, string?, string?][] = (
    text.match(/^\["(write|end)",.*\]$/gm) ?? []
  ).map((line) => JSON.parse(line));
  const writes = records.filter(([kind]) => kind === "write");
  const [, how, detail = 1, error = ""] = records.find(([kind]) => kind === "end") ?? [];
  const stdout = Buffer.from(writes.map(([, printed, file]) => (file ? "" : printed)).join(""));
  const status =
    how === "finished" ? 0 : how === "exit" ? Number(detail) : detail === "unavailable" ? 127 : 1;
  return {
    stdout,
    stderr: how === "waiting" ? "NoSuchElementException" : error,
    status,
    stopped,
    files: writes.filter(([, , file]) => file),
  };
}

export const openJava: OpenLanguage = async ({ processes, folder, seconds }, untraced) => {
  jdk ??= once(() => findJdk(processes));
  const [found, parse] = await Promise.all([jdk(), loadParser("java")]);
  if (!found) return unavailable("The compiler javac was not found.");
  const java = [
    join(found.home, "bin/java"),
    ...QUICK_JVM,
    ...SETTINGS,
    "-cp",
    found.runtime,
    "hanoitrace.Host",
  ];
  const command = [
    "/bin/sh",
    "-c",
    `ulimit -c 0; ulimit -f ${DISK_BYTES / 512}; exec "$@"`,
    "sh",
    ...java,
  ];
  const jvm = new Host(processes, {
    command,
    folder,
    readable: [...installation(found.home), found.runtime],
  });
  /** The builds that this JVM has. One that is killed loses them. */
  const compiled = new Set<number>();
  let builds = 0;

  async function ask(order: string, limit: number) {
    const reply = await jvm.ask(order, limit);
    if (reply.stopped) compiled.clear();
    return recordingOf(reply.bytes.toString(), reply.stopped);
  }

  /** Gives a way to run the texts, or the compiler's reply. */
  async function compile(
    texts: string[],
  ): Promise<Recording | ((request: RunRequest) => Promise<Recording>)> {
    const name = builds++;
    const reply = await ask(orderOf(["compile", name], texts), COMPILE_SECONDS);
    if (reply.text || reply.stopped) return reply;
    compiled.add(name);
    return async ({ files, invocation, answers, arguments: words, limits }) => {
      if (!compiled.has(name)) await ask(orderOf(["compile", name], texts), COMPILE_SECONDS);
      compiled.add(name);
      const main = files.map(({ text }) => mainOf(parse(text))).find(Boolean);
      const { owner = "", name: method = "main" } =
        invocation?.callee ?? (main ? declarationOf(main) : {});
      const given = invocation
        ? [invocation.construction.map(argumentText), invocation.arguments.map(argumentText)]
        : [[], words];
      const { events, depth, output, unrecorded } = limits;
      const recording = await ask(
        orderOf(
          ["run", name, owner, method],
          [events, depth, output, unrecorded],
          answers,
          dataFilesOf(files),
          ...given,
        ),
        seconds,
      );
      const usesConsole = files.some(({ text }) => /\bSystem\.console\(\)/.test(text));
      const lacksConsole = `["end","error","unavailable","System.console() is not available with Java ${found?.version}, which is given no terminal."]`;
      const text = recording.text.replace(
        /^\["end","error","unavailable","Headless.*/m,
        `["end","error","unavailable","A display is not available with Java ${found?.version} here."]`,
      );
      return {
        ...recording,
        text: usesConsole
          ? text.replace(/^\["end",("error","value","NullPointer|"exit",[1-9]).*/m, lacksConsole)
          : text,
      };
    };
  }

  const compiler: Compiler = {
    async buildPlain(files) {
      const texts = files.map(({ text }) => withStandIns(text));
      const built = await compile(texts);
      if (typeof built === "function")
        return {
          run: async (request) =>
            finishedOf(
              await built({ ...request, limits: { ...request.limits, events: UNLIMITED } }),
            ),
        };
      return {
        end: built.stopped
          ? ["died"]
          : compileFailure(JSON.parse(built.text), files, texts, found.version, parse),
      };
    },

    /** Each compile takes as long as the next, so only the first version is built. */
    async buildTraced([{ files }]) {
      const numbering = new Numbering();
      const built = await compile(
        files.map(({ text }, file) =>
          instrument(parse(withStandIns(text)), file, JAVA_PROBES, numbering),
        ),
      );
      if (typeof built !== "function") return [undefined];
      return [
        async (request) => {
          const recording = await built(request);
          const hasEnded =
            !recording.stopped && !/^\["(cut"|end","(depth|waiting))/m.test(recording.text);
          return {
            ...recording,
            text: recordsText(numbering.functions) + recording.text,
            finished: hasEnded ? finishedOf(recording) : undefined,
          };
        },
      ];
    },

    obstacleIn: (files) =>
      files.some(({ text }) => /\b(new|extends)\s+Thread\b|\bExecutors\b|\bForkJoin/.test(text))
        ? "It uses threads."
        : undefined,
    close: () => jvm.stop(),
  };
  return compiledTracer(compiler, parse, untraced);
};
