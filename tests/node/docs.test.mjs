import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { read, runJavaScript } from "./support/docs.mjs";

const ROOT = new URL("../../", import.meta.url);

test("the JavaScript API gives what its examples say", () => runJavaScript("docs/javascript.md"));

test("every link between the docs leads to a file, and to a heading in it", () => {
  const pages = readdirSync(new URL("docs", ROOT)).filter((name) => name.endsWith(".md"));
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    for (const [link, path, heading] of read(page).matchAll(
      /\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)/g,
    )) {
      const target = path ? posix.join(posix.dirname(page), path) : page;
      assert.ok(existsSync(new URL(target, ROOT)), `${page}: ${link}`);
      if (heading)
        assert.ok(
          read(target)
            .match(/^#+ .*/gm)
            .map(anchor)
            .includes(heading),
          `${page}: ${link}`,
        );
    }
  }
});
