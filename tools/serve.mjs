// A static file server on 127.0.0.1, for `./run` and the browser tests.
// As a command: node tools/serve.mjs FOLDER [--open]. PORT in the environment picks the port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const DEFAULT_PORT = 8000;

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ body: string | Buffer, type: string, headers?: object }} Resource */

/** @param {string} path */
export const typeOf = (path) => TYPES[extname(path)] ?? "text/plain; charset=utf-8";

/**
 * The file at a URL path inside `folder`, as a Resource; undefined if there is none.
 * @param {string} folder
 * @param {string} path
 */
export async function readResource(folder, path) {
  const root = resolve(folder);
  const file = join(root, path.endsWith("/") ? `${path}index.html` : path);
  if (!file.startsWith(root + sep)) return undefined;
  const body = await readFile(file).catch(() => undefined);
  return body && { body, type: typeOf(file) };
}

/**
 * Serves whatever `lookUp` finds. Port 0 takes any free port.
 * @param {(path: string) => Promise<Resource | undefined>} lookUp
 */
export async function listen(lookUp, port = 0) {
  const server = createServer(async (request, response) => {
    const path = decodePath(request.url);
    const found = path && (await lookUp(path));
    if (!found) return response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    const headers = { "content-type": found.type, "cache-control": "no-store", ...found.headers };
    response.writeHead(200, headers).end(found.body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close: () => server.close().closeAllConnections(),
  };
}

function decodePath(url = "") {
  try {
    return decodeURIComponent(url.split("?")[0]);
  } catch {
    return undefined;
  }
}

/** @param {string} address */
function openOnDesktop(address) {
  const mac = process.platform === "darwin";
  if (!mac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(mac ? "open" : "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in your browser."))
    .unref();
}

/** @param {string[]} words */
async function main([folder, flag]) {
  const lookUp = (/** @type {string} */ path) => readResource(folder, path);
  const { PORT } = process.env;
  const { origin } = await (PORT
    ? listen(lookUp, Number(PORT))
    : listen(lookUp, DEFAULT_PORT).catch(() => listen(lookUp)));
  console.log(`Hanoi Tower is at ${origin}/ (Ctrl+C stops the server)`);
  if (flag === "--open") openOnDesktop(`${origin}/`);
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  main(process.argv.slice(2)).catch((error) => {
    console.error(`Cannot serve: ${error.message}`);
    process.exitCode = 1;
  });
}
