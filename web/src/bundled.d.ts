// What tools/bundle.mjs supplies.

/** Emscripten's loader, and its wasm, deflated and in base64. */
declare module "bundled:engine" {
  export function createModule(settings: { wasm: ArrayBuffer }): Promise<unknown>;
  export const packedWasm: string;
}

/** The text of a module that runs cli/grade/hosts/javascript.ts. */
declare module "bundled:javascript-host" {
  export const javaScriptHost: string;
}

/** A Python module's text. */
declare module "*.py" {
  const text: string;
  export default text;
}

/** A style sheet's minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** Pyodide's package has no types for its Emscripten loader. */
declare module "pyodide/pyodide.asm.mjs" {
  const createModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createModule;
}

/** In element.mjs, each file of dist/code by its path, in the form that bundlers follow. */
declare module "bundled:files" {
  export const bundledUrls: Record<string, () => URL>;
}
