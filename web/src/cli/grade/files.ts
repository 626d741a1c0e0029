// Which files are submissions, and in what language.
import { readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import type { TracedLanguage } from "../../runner/tracer.js";
import { isSystemError } from "../terminal.js";
import type { CompiledLanguage } from "./untraced.js";

export type Language = TracedLanguage | CompiledLanguage;

const LANGUAGES: Record<string, Language | undefined> = {
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".c": "c",
  ".cc": "cpp",
  ".cpp": "cpp",
  ".cxx": "cpp",
  ".java": "java",
};

/** Hidden files, and what tools and archives leave behind. */
const IGNORED = /^(\.|(node_modules|venv|__pycache__|__MACOSX)$)/;

export const languageOf = (path: string): Language | undefined =>
  LANGUAGES[extname(path).toLowerCase()];

/** Links to folders are not followed, as they may lead in a circle. */
function filesIn(folder: string, takesAll: boolean): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !IGNORED.test(name),
  );
  entries.sort((one, other) => (one.name < other.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return readable(path, () => filesIn(path, takesAll));
    return takesAll || languageOf(path) ? [path] : [];
  });
}

/** A path that cannot be read stands for itself, and gets a report that says so. */
function readable(path: string, list: () => string[]): string[] {
  try {
    return list();
  } catch (error) {
    if (isSystemError(error)) return [path];
    throw error;
  }
}

/** The files that a path stands for, by name. A folder with no program in it stands for itself. */
export function submissionsAt(path: string, takesAll: boolean): string[] {
  const files = readable(path, () => (statSync(path).isDirectory() ? filesIn(path, takesAll) : []));
  return files.length > 0 ? files : [path];
}
