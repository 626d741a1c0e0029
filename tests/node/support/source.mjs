// Imports TypeScript modules that the package does not export.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const resolveDir = fileURLToPath(new URL("../../../web/src", import.meta.url));

/** `importSource("listing/listing", "i18n/say")` gives the exports of both. */
export async function importSource(...modules) {
  const contents = modules.map((name) => `export * from "./${name}.js";`).join("");
  const options = { bundle: true, format: "esm", write: false };
  const { outputFiles } = await build({ stdin: { contents, resolveDir }, ...options });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
