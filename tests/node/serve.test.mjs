// The server behind `./run`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

async function serveDist(t) {
  const env = { ...process.env, PORT: "" };
  const server = spawn(process.execPath, ["tools/serve.mjs", "dist"], { cwd: ROOT, env });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
}

test("the server gives a folder's files, and nothing outside it", async (t) => {
  const address = await serveDist(t);
  const response = await fetch(`${address}hanoi.mjs?query`);
  assert.match(response.headers.get("content-type"), /^text\/javascript/);
  assert.equal(await response.text(), readFileSync(`${ROOT}dist/hanoi.mjs`, "utf8"));
  for (const path of ["absent.js", "..%2Fpackage.json", "%E0%A4%A", "%00"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
});

test("a second server finds a port of its own", async (t) => {
  assert.notEqual(await serveDist(t), await serveDist(t));
});
