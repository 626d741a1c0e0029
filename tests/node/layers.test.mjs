import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { read } from "./support/docs.mjs";

const files = readdirSync(new URL("../../web/src", import.meta.url), { recursive: true }).filter(
  (path) => path.includes("/") && path.endsWith(".ts"),
);
const folderOf = (path) => path.split("/")[0];

const importsOf = (source) =>
  [...source.matchAll(/\b(?:from|import)[\s(]*["`](\.[^"`]*)/g)].map(([, path]) => path);

// The table lists the folders in order, so the doc and the code cannot part.
const order = [...read("docs/architecture.md").matchAll(/^\| `web\/src\/(\w+)\/`/gm)].map(
  ([, folder]) => folder,
);

test("the architecture's table has every folder of web/src", () => {
  assert.deepEqual(order.toSorted(), [...new Set(files.map(folderOf))].sort());
});

test("every form of import is seen", () => {
  const source = `import { a } from "./a.js"; export * from "../b.js"; import "./c.js";
    await import(
      "./d.js"); type E = import("./e.js").E; import(\`./f/\${name}.js\`); import "node:fs";`;
  assert.equal(
    importsOf(source)
      .map((path) => /\w/.exec(path))
      .join(""),
    "abcdef",
  );
});

test("a folder imports only from those above it in that table", () => {
  const backwards = files.flatMap((file) =>
    importsOf(read(`web/src/${file}`))
      .map((path) => posix.join(posix.dirname(file), path))
      .filter((path) => order.indexOf(folderOf(path)) > order.indexOf(folderOf(file)))
      .map((path) => `${file} imports ${path}`),
  );
  assert.deepEqual(backwards, []);
});
