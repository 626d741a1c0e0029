// Holds each TypeScript union of codes against its C++ enumeration. wasm/codes.cpp pairs them.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { importWithEngine } from "./import-source.mjs";

/** @typedef {{ file: string, type: string, codes: string[] }} CodeList */

/**
 * A module that compiles only if the type is exactly the union of the codes.
 * @param {CodeList} list
 */
const assertion = ({ file, type, codes }) => `
  import type { ${/^\w+/.exec(type)} } from "../../web/src/${file}.js";
  const inCpp = ${JSON.stringify(codes)} as const;
  declare const inTypeScript: ${type};
  inCpp satisfies readonly (typeof inTypeScript)[];
  inTypeScript satisfies (typeof inCpp)[number];`;

/**
 * What the compiler has against the lists, each of which gets a file named after its type.
 * @param {CodeList[]} lists
 */
export function mismatchesOf(lists) {
  const folder = mkdtempSync("build/codes-");
  for (const list of lists) {
    const name = `${list.file} ${list.type}`.match(/\w+/g)?.join("-");
    writeFileSync(`${folder}/${name}.ts`, assertion(list));
  }
  const project = {
    extends: "../../web/tsconfig.json",
    compilerOptions: { rootDir: "../.." },
    include: [".", "../../web/src/*.d.ts"],
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(project));
  const { status, stdout, error } = spawnSync("node_modules/.bin/tsc", ["-p", folder]);
  rmSync(folder, { recursive: true });
  return status === 0 ? undefined : String(error ?? stdout).replaceAll(`${folder}/`, "");
}

export async function checkCodes() {
  const { loadWasm } = await importWithEngine("full", ["engine/wasm"]);
  const mismatches = mismatchesOf(JSON.parse((await loadWasm()).listCodes()).lists);
  if (mismatches === undefined) return;
  throw new Error(`A TypeScript type differs from its codes in wasm/codes.cpp:\n${mismatches}`);
}
