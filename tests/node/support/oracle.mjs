// Says whether a sample program works, by running it plainly and replaying what it prints.
// It shares no code with the grader. tests/corpus/programs/oracle.jsonl tells it how to run each.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { writeFiles } from "./grading.mjs";
import { applyMutant } from "./mutants.mjs";
import { readProgram } from "./programs.mjs";

const RECIPES = new Map(
  readProgram("oracle.jsonl")
    .trimEnd()
    .split("\n")
    .map((row) => JSON.parse(row))
    .map((recipe) => [recipe.file, recipe]),
);

/** What a sample program is to be typed, with `<n>` for the height. */
export const inputOf = ({ file }) => RECIPES.get(file).input ?? "<n>\n";

/** A loop may end on any peg unless its goal is stated, as an assignment would. */
export const withStatedGoal = (program) => ({
  ...program,
  flags: [...program.flags, ...(RECIPES.get(program.file).flags ?? [])],
});

const MOVE =
  /(?:(?:[Dd]is[ck]|Move) (?<disk>(?!dis[ck])\S+?)[:,]? (?:from )?)?(?:rod |peg )?(?<from>\w+) ?(?:-+>|=>|→| to ) ?(?:rod |peg )?(?<to>\w+)/;
/** "@ [[3, 2], [1], []]", which the recipe has a program print that moves disks and says nothing. */
const POSITION = /@ (\[.*\])/g;

// A version manager's `python3` is a script, and takes longer than the run.
export const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).trim();

/** The command that builds a program, if it needs one, and the command that runs it. */
export function plainCommands(name, files) {
  const sources = Object.keys(files).filter((file) => extname(file) === extname(name));
  const text = String(files[name]).replace(/\/\*.*?\*\//gs, "");
  const lastClass = [...text.split("void main")[0].matchAll(/class (\S+)/g)].at(-1)?.[1];
  const main = [/package ([\w.]+)/.exec(text)?.[1], lastClass].filter(Boolean).join(".");
  return {
    ".py": [undefined, [PYTHON, name]],
    ".js": [undefined, [process.execPath, name]],
    ".mjs": [undefined, [process.execPath, name]],
    ".c": [["cc", "-std=gnu99", "-w", ...sources], ["./a.out"]],
    ".cpp": [["c++", "-std=c++17", "-w", ...sources], ["./a.out"]],
    ".go": [["go", "build", "-o", "a.out", ...sources], ["./a.out"]],
    ".java": [
      ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".", ...sources],
      ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", main],
    ],
  }[extname(name)];
}

/** Java wants a public class in a file of its name. */
export function withJavaName(name, files) {
  const wanted =
    name.endsWith(".java") &&
    /^public class (\S+)/m.exec(String(files[name]).replace(/\/\*.*?\*\//gs, ""))?.[1];
  const { [name]: text, ...others } = files;
  return wanted ? [`${wanted}.java`, { ...others, [`${wanted}.java`]: text }] : [name, files];
}

/** The moves between positions, if each follows from the last by one. The tower starts on the first peg. */
function movesBetween(positions, disks) {
  const tower = Array.from({ length: disks }, (_, at) => disks - at);
  const moves = [];
  let last = [tower, [], []];
  for (const position of positions) {
    if (JSON.stringify(position) === JSON.stringify(last)) continue;
    const from = last.findIndex((pile, peg) => pile.length > position[peg]?.length);
    const to = last.findIndex((pile, peg) => pile.length < position[peg]?.length);
    if (from < 0 || to < 0) return [];
    last[to].push(last[from].pop());
    if (JSON.stringify(position) !== JSON.stringify(last)) return [];
    moves.push({ from: String(from), to: String(to) });
    last = position;
  }
  return moves;
}

function movesIn(output, { moves = MOVE }, disks) {
  // What is put on a peg from an empty one is no disk.
  const positions = [...output.matchAll(POSITION)].map(([, json]) =>
    json.replace(/null,|,?null/g, ""),
  );
  if (positions.some((json) => /[^[\]\d, ]/.test(json))) return [];
  if (positions.length > 0)
    return movesBetween(
      positions.map((json) => JSON.parse(json)),
      disks,
    );
  return [...output.matchAll(new RegExp(moves, "gm"))].map(({ groups }) => groups);
}

const IS_ALLOWED = {
  classic: () => true,
  adjacent: (from, to) => ["AB", "BA", "BC", "CB"].includes(from + to),
  cyclic: (from, to) => ["AB", "BC", "CA"].includes(from + to),
};

/** "A C" if the moves carry the tower from A to C, and "fails" if not. It is "undecided" if only the disks' numbers are odd. */
function replay(moves, disks, flags) {
  const flag = (name) => (flags.includes(name) ? flags[flags.indexOf(name) + 1] : undefined);
  if (moves.length === 0) return "fails";
  // A person could read "left 1 -> right", where the recipe cannot.
  if (moves.every(({ disk, from }) => /\D/.test(disk ?? "") && /^\d+$/.test(from)))
    return "undecided";
  // A program may show its solution twice.
  const halves = [moves.slice(0, moves.length / 2), moves.slice(moves.length / 2)];
  if (isDeepStrictEqual(...halves) && replay(halves[0], disks, flags) !== "fails")
    return "undecided";
  const start = moves[0].from;
  const piles = new Map([[start, Array.from({ length: disks }, (_, at) => disks - at)]]);
  const [offsets, sums] = [new Set(), new Set()];
  for (const { disk, from, to } of moves) {
    if (!piles.has(to)) piles.set(to, []);
    const moved = from === to ? undefined : piles.get(from)?.pop();
    if (
      !moved ||
      piles.get(to).at(-1) < moved ||
      !IS_ALLOWED[flag("--rules") ?? "classic"](from, to)
    )
      return "fails";
    piles.get(to).push(moved);
    if (disk === undefined) continue;
    offsets.add(Number(disk) - moved);
    sums.add(Number(disk) + moved);
  }
  const end = moves.at(-1).to;
  if (end === start || piles.get(end).length < disks || piles.size > Number(flag("--pegs") ?? 3))
    return "fails";
  if (end !== (flag("--to") ?? end)) return "fails";
  if (offsets.has(Number.NaN)) return "undecided";
  // The largest disk may have the smallest number.
  if (offsets.size > 1) return sums.size === 1 ? "undecided" : "fails";
  return [...offsets].every((offset) => offset === 0 || offset === -1)
    ? `${start} ${end}`
    : "undecided";
}

/** The program's files with the mutant and the recipe's edits, or undefined if the mutant is in their way. */
function prepared({ name, files }, mutant, { edits = [], after, start, end }) {
  if (mutant.kind === "return" && after?.[mutant.guilty[0]]) return undefined;
  const texts = Object.entries(files).map(([file, bytes]) => [
    file,
    applyMutant(String(bytes), file === mutant.in ? mutant : {}, file === name ? after : {}),
  ]);
  const { [name]: entry, ...others } = Object.fromEntries(texts);
  if (!edits.every(([old]) => entry.includes(old))) return undefined;
  const edited = edits.reduce((text, [old, fresh]) => text.replaceAll(old, () => fresh), entry);
  return { ...others, [name]: [start, edited, end].filter(Boolean).join("\n") };
}

/** "works" or "fails". It is "undecided" if the mutant does not compile, or hides the height or the disks' numbers. */
export function oracle(program, mutant = {}) {
  const recipe = RECIPES.get(program.file);
  const { arguments: words = [], heights = [1, 2, 3, 4, 5] } = recipe;
  const texts = prepared(program, mutant, recipe);
  if (!texts) return "undecided";
  const [name, files] = withJavaName(program.name, texts);
  const [build, command] = plainCommands(name, files);
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-oracle-"));
  // The limit is on the processor's time, so that a busy machine fails nothing.
  const run = (all, seconds, options) =>
    spawnSync("sh", ["-c", `ulimit -t ${seconds}; exec "$@"`, "sh", ...all], {
      ...{ cwd, encoding: "utf8", timeout: 120_000, killSignal: "SIGKILL" },
      env: { ...process.env, LC_ALL: "C.UTF-8", PYTHONDONTWRITEBYTECODE: "1" },
      ...options,
    });
  try {
    const ways = new Set();
    for (const disks of heights) {
      const filled = (text) => text.replaceAll("<n>", disks);
      const isNew = disks === heights[0] || filled(files[name]) !== files[name];
      if (isNew) writeFiles(cwd, { ...files, [name]: filled(files[name]) });
      if (isNew && build && run(build, 60).status !== 0) return "undecided";
      const { status, stdout, stderr } = run([...command, ...words.map(filled)], 3, {
        input: filled(inputOf(program)),
      });
      if (/^(Syntax|Indentation)Error/m.test(stderr)) return "undecided";
      const moves = movesIn(stdout, recipe, disks);
      if (status === 0 && moves.length === 0 && recipe.keepsMoves) return "undecided";
      // A program may ask for another round as often as it likes.
      const hasEnded = status === 0 || /^EOFError/m.test(stderr);
      ways.add(hasEnded ? replay(moves, disks, program.flags) : "fails");
      if (ways.has("fails")) return "fails";
    }
    if (ways.has("undecided")) return "undecided";
    return ways.size === 1 ? "works" : "fails";
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
