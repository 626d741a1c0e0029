// Finds the user's own compilers and interpreters, and what each has to read.
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative } from "node:path";

export interface Tool {
  program: string;
  readable: string[];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Looks on PATH, and then in `more`. */
export function findProgram(name: string, ...more: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...more].filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

export const isWithin = (path: string, folder: string): boolean =>
  !/^\.\.($|\/)/.test(relative(folder, path));

/**
 * A toolchain's own folder, such as ~/.pyenv/versions/3.12.1. Of one that also holds the user's
 * work, as a home folder with a bin/ does, only the programs and libraries.
 */
export function installation(prefix: string): string[] {
  if (["/", "/usr", "/usr/local"].includes(prefix)) return [];
  const { HOME = "/" } = process.env;
  const holdsWork = [HOME, join(HOME, ".local"), process.cwd()].some((folder) =>
    isWithin(folder, prefix),
  );
  return holdsWork ? [join(prefix, "bin"), join(prefix, "lib")] : [prefix];
}

export function toolAt(program: string): Tool {
  const paths = [program, realpathSync(program)];
  const prefixes = paths
    .filter((path) => /\/(bin|shims)$/.test(dirname(path)))
    .map((path) => dirname(dirname(path)));
  const isSystem = (path: string): boolean => /^(\/usr(\/local)?)?\/s?bin\//.test(path);
  return {
    program,
    readable: [
      ...new Set([...prefixes.flatMap(installation), ...paths.filter((path) => !isSystem(path))]),
    ],
  };
}

/** What a tool prints, on both streams, or undefined if it fails. It runs none of a student's code. */
export async function askTool(
  program: string,
  words: string[],
  env?: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const { execFile } = await import("node:child_process");
  return new Promise((resolve) => {
    const child = execFile(
      program,
      words,
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve(error ? undefined : stdout + stderr),
    );
    child.stdin?.end();
  });
}

/** Gives the same promise at every call. */
export function once<Result>(find: () => Promise<Result>): () => Promise<Result> {
  let found: Promise<Result> | undefined;
  return () => {
    found ??= find();
    return found;
  };
}

export interface Python extends Tool {
  version: string;
  /** Where it finds modules. */
  path: string[];
}

const PYTHON_QUESTION = `import json, sys
assert sys.version_info >= (3, 9)
print(json.dumps([sys.executable, sys.version, sys.path, [sys.prefix, sys.base_prefix]]))`;

/** The interpreter itself: a version manager's `python3` is a script that needs the user's settings. */
export const findPython = once(async (): Promise<Python | undefined> => {
  const shim = findProgram("python3");
  const answer = shim && (await askTool(shim, ["-I", "-c", PYTHON_QUESTION]))?.match(/^\[".*/m);
  if (!answer) return undefined;
  const [program, version, path, prefixes] = JSON.parse(answer[0]);
  const readable = new Set([...toolAt(program).readable, ...prefixes.flatMap(installation)]);
  return { program, version, path, readable: [...readable] };
});
