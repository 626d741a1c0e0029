// Writes dist/ from web/ and the two wasm modules in build/wasm.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build, transform } from "esbuild";
import { minify } from "terser";

// Zopfli's own handler would print all of its source with any error.
process.removeAllListeners("uncaughtException");
process.removeAllListeners("unhandledRejection");
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const BROWSERS = ["chrome110", "firefox115", "safari16.4"];
const NOTICE =
  "/*! Hanoi Tower. Includes parts of Emscripten (MIT, (c) Emscripten authors), " +
  "musl (MIT, (c) Rich Felker et al.) and libc++ (Apache-2.0 WITH LLVM-exception). */";

const wasmOf = (name) => readFileSync(`build/wasm/wasm/${name}.wasm`);

/** Deflated first, the wasm costs hardly more in base64 than it would in a file of its own. */
const PACKED = {
  small: Buffer.from(await zopfli.zlibAsync(wasmOf("small"), { numiterations: 15 })).toString(
    "base64",
  ),
  full: deflateSync(wasmOf("full")).toString("base64"),
};

/** Supplies "bundled:engine". */
const engine = (name) => ({
  name: "engine",
  setup(bundler) {
    bundler.onResolve({ filter: /^bundled:engine$/ }, () => ({ path: name, namespace: "engine" }));
    bundler.onLoad({ filter: /./, namespace: "engine" }, () => {
      const loader = readFileSync(`build/wasm/wasm/${name}.js`, "utf8");
      // Emscripten's loader cannot fail: where a page refuses wasm, it would wait for ever.
      // The variables hide a host page's CommonJS and AMD from it, and Debian's needs `asm`.
      const contents = `export const packedWasm = "${PACKED[name]}";
        export const createModule = (settings) => new Promise((resolve, reject) => {
          let module, exports, define, asm;
          const { instantiate: start } = WebAssembly;
          const instantiate = (...parts) => new Promise((done) => start(...parts).then(done, reject));
          ${loader.replace("WebAssembly.instantiate(", "instantiate(")}
          createModule(settings).then(resolve, reject);
        });`;
      return { contents };
    });
  },
});

const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: true, target: BROWSERS };
      const { code } = await transform(readFileSync(path, "utf8"), options);
      return { contents: code.trim(), loader: "text" };
    });
  },
};

function bundle(entry, outfile, wasm, options) {
  return build({
    entryPoints: [`web/src/${entry}`],
    outfile: `dist/${outfile}`,
    bundle: true,
    minify: true,
    target: BROWSERS,
    plugins: [engine(wasm), cssAsText],
    banner: { js: NOTICE },
    logLevel: "warning",
    ...options,
  });
}

/** Squeezes the embed script. The base64 goes last, as gzip does worse with it among the code. */
async function squeeze(file) {
  const wasm = `"${PACKED.small}"`;
  const source = readFileSync(file, "utf8").replace(wasm, "WASM");
  // What is turned off would make the script shorter, and its gzip longer.
  const off = { comparisons: false, if_return: false, lhs_constants: false, sequences: false };
  const compress = {
    ...off,
    keep_fargs: false,
    passes: 2,
    pure_getters: true,
    unsafe_arrows: true,
  };
  const { code } = await minify(source, {
    compress,
    ecma: 2022,
    format: { comments: false, ascii_only: true },
  });
  writeFileSync(file, `${NOTICE}\n"use strict";(WASM=>{${code}})(${wasm});\n`);
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

await Promise.all([
  bundle("api/index.ts", "hanoi.mjs", "full", { format: "esm" }),
  bundle("element/index.ts", "element.mjs", "small", { format: "esm" }),
  bundle("element/index.ts", "hanoi.js", "small"),
  bundle("pages/index/index.ts", "index.js", "small", { banner: {} }),
  bundle("pages/embed/index.ts", "embed.js", "small", { banner: {} }),
  bundle("pages/check/index.ts", "check.js", "full"),
  bundle("cli/index.ts", "cli.mjs", "full", { format: "esm", platform: "node" }),
]);
chmodSync("dist/cli.mjs", 0o755);

await squeeze("dist/hanoi.js");

// For the Embed dialog's self-contained file.
const scriptText = JSON.stringify(readFileSync("dist/hanoi.js", "utf8"));
writeFileSync("dist/hanoi-text.js", `document.currentScript.dataset.text = ${scriptText};\n`);

for (const file of readdirSync("web").filter((name) => /\.(html|css|svg)$/.test(name))) {
  copyFileSync(`web/${file}`, `dist/${file}`);
}

const declarations = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
execFileSync("node_modules/.bin/tsc", ["-p", "web", ...declarations, "--outDir", "dist/types"], {
  stdio: "inherit",
});
