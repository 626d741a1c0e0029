import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { read } from "./support/docs.mjs";

const files = readdirSync(new URL("../../web/src", import.meta.url), { recursive: true }).filter(
  (path) => path.includes("/") && path.endsWith(".ts"),
);
const folderOf = (path) => path.split("/")[0];

// The table lists the folders in order, so the doc and the code cannot part.
const order = [...read("docs/architecture.md").matchAll(/^\| `web\/src\/(\w+)\/`/gm)].map(
  ([, folder]) => folder,
);

test("the architecture's table has every folder of web/src", () => {
  assert.deepEqual(order.toSorted(), [...new Set(files.map(folderOf))].sort());
});

test("a folder imports only from those above it in that table", () => {
  const backwards = files.flatMap((file) =>
    [...read(`web/src/${file}`).matchAll(/from "(\..*)"/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((path) => order.indexOf(folderOf(path)) > order.indexOf(folderOf(file)))
      .map((path) => `${file} imports ${path}`),
  );
  assert.deepEqual(backwards, []);
});
