// The tracer of a compiled language. The program is built twice, plainly and with probes, and the
// plain build has the last word: if the two differ, only its output is judged.
import {
  type Parsed,
  type Recording,
  type RunRequest,
  recordsText,
  type SourceFile,
  type Version,
} from "../../../runner/tracer.js";
import { HAS_MEMORY_TO_SPARE } from "../../process/processes.js";
import { CompilingFailed, type OpenTracer, TracingFailed } from "../language.js";
import { type Finished, recordingOfOutput } from "../output.js";
import { mainOf } from "./grammar.js";
import type { Parse } from "./parser.js";
import { treeOf } from "./tree.js";

/** So many runs of each plain build are compared with the traced ones. */
const COMPARED_RUNS = 4;
/** Without probes, each height costs a whole compile. */
const MOST_PLAIN_BUILDS = 24;

export type PlainBuild = { run(request: RunRequest): Promise<Finished> } | { end: unknown[] };

export interface TracedRun extends Recording {
  /** Absent if it was stopped at a limit, so that a plain run would show more. */
  finished?: Finished;
}

export type TracedBuild = (request: RunRequest) => Promise<TracedRun>;

export interface Compiler {
  buildPlain(files: SourceFile[]): Promise<PlainBuild>;
  /** Builds the first version, and as many of the others as that makes cheap. Undefined for one that does not compile. */
  buildTraced(versions: Version[]): Promise<(TracedBuild | undefined)[]>;
  /** Why a program cannot be traced, if that shows in its text. */
  obstacleIn?(files: SourceFile[]): string | undefined;
  /** Whether it can make a plain build and a traced one at the same time. */
  worksInParallel?: boolean;
  close(): Promise<unknown>;
}

const keyOf = ({ files, invocation }: Version): string => JSON.stringify([files, invocation]);
const ending = (...end: unknown[]): Recording => ({ text: recordsText([["end", ...end]]) });

function areAlike(traced: Finished, plain: Finished): boolean {
  // A crash loses what was still in a buffer.
  if (traced.status !== 0 || plain.status !== 0)
    return traced.status !== 0 && plain.status !== 0 && !plain.stopped;
  return !plain.stopped && traced.stdout.equals(plain.stdout);
}

/** With `untraced`, the reason why, only the plain build is used. */
export function compiledTracer(compiler: Compiler, parse: Parse, untraced?: string): OpenTracer {
  const plainBuilds = new Map<string, { build: Promise<PlainBuild>; compared: number }>();
  const tracedBuilds = new Map<string, TracedBuild | undefined>();
  const isParallel = compiler.worksInParallel && HAS_MEMORY_TO_SPARE && !untraced;

  function plainBuildOf(files: SourceFile[]): Promise<PlainBuild> {
    const key = keyOf({ files });
    const known = plainBuilds.get(key) ?? { build: compiler.buildPlain(files), compared: 0 };
    plainBuilds.set(key, known);
    return known.build;
  }

  async function runPlain(request: RunRequest, reason: string): Promise<Recording> {
    if (
      request.invocation ||
      !request.files.some(({ text }) => mainOf(parse(text)) || /^main\s*\(/m.test(text))
    ) {
      return ending(
        "error",
        "unavailable",
        `There is no main, and no function could be called. ${reason}`,
      );
    }
    if (plainBuilds.size > MOST_PLAIN_BUILDS && !plainBuilds.has(keyOf(request)))
      return ending("syntax");
    const build = await plainBuildOf(request.files);
    return "end" in build
      ? ending(...build.end)
      : recordingOfOutput(await build.run(request), request, reason);
  }

  async function buildTraced(versions: Version[]): Promise<void> {
    const wanted = [...new Map(versions.map((version) => [keyOf(version), version]))];
    const builds = await compiler.buildTraced(wanted.map(([, version]) => version));
    for (const [at, build] of builds.entries()) tracedBuilds.set(wanted[at][0], build);
  }

  async function runTraced(request: RunRequest, upcoming: Version[]): Promise<Recording> {
    const key = keyOf(request);
    const plain = plainBuilds.get(key);
    const isAsWritten = plain && plainBuilds.size === 1;
    const isFirstRun = !tracedBuilds.has(key) || plain?.compared === 0;
    const missing = (isFirstRun ? [request, ...upcoming] : []).filter(
      (version) => !tracedBuilds.has(keyOf(version)),
    );
    const [plainBuild] = await Promise.all([plain?.build, missing[0] && buildTraced(missing)]);
    if (plainBuild && "end" in plainBuild) {
      if (isAsWritten) throw new CompilingFailed(plainBuild.end);
      return ending("syntax");
    }
    // The plain build may only just have found the dialect that the program needs.
    if (isParallel && plain && missing[0] && !tracedBuilds.get(key)) await buildTraced(missing);
    const build = tracedBuilds.get(key);
    if (!build && isAsWritten) throw new TracingFailed("It did not compile with probes added.");
    if (!build) return ending("syntax");

    const run = await build(request);
    if (!run.finished || !plain || !plainBuild || plain.compared++ >= COMPARED_RUNS) return run;
    if (areAlike(run.finished, await plainBuild.run(request))) return run;
    if (isAsWritten) throw new TracingFailed("It behaved differently with probes added.");
    // A repair that works only with probes is none.
    return ending("syntax");
  }

  return {
    async parse(files): Promise<Parsed> {
      const obstacle = untraced ? undefined : compiler.obstacleIn?.(files);
      if (obstacle) throw new TracingFailed(obstacle);
      const building = plainBuildOf(files);
      const roots = files.map(({ text }) => parse(text));
      // What parses will most likely compile. If it does not, its first run finds out.
      if (!isParallel || roots.some(({ hasError }) => hasError)) {
        const build = await building;
        if ("end" in build) return build;
      }
      return { trees: roots.map(treeOf), hasNoEdits: Boolean(untraced) };
    },
    run: (request, upcoming) =>
      untraced ? runPlain(request, untraced) : runTraced(request, upcoming),
    close: () => compiler.close(),
  };
}
