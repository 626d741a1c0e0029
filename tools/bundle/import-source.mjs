// Imports modules of web/src into Node.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { plugins } from "./plugins.mjs";

const resolveDir = fileURLToPath(new URL("../../web/src", import.meta.url));

/**
 * The exports of all the modules, which are bundled together and so share what they import.
 * @param {import("./plugins.mjs").EngineName} engine
 * @param {string[]} modules Paths inside web/src, without the extension.
 */
export async function importWithEngine(engine, modules) {
  const { outputFiles } = await build({
    stdin: {
      contents: modules.map((name) => `export * from "./${name}.js";`).join(""),
      resolveDir,
    },
    bundle: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    plugins: plugins(engine),
    // Without a name, each line of a stack trace would hold the whole bundle.
    footer: { js: `//# sourceURL=web/src/{${modules}}` },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
