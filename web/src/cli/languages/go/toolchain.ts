// Finds the user's Go, and builds the runtime and the standard packages with it.
import { copyFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Processes } from "../../process/processes.js";
import { askTool, findProgram, installation } from "../../process/toolchain.js";
import { builtRuntime } from "../cache.js";
import runtimeSource from "./hanoitrace.go";
import valuesSource from "./values.go";

/** What small programs import. They are built once, with the runtime. */
export const PACKAGES =
  "bufio bytes container/heap container/list errors flag fmt io io/ioutil log math math/big math/bits math/rand os os/exec reflect regexp runtime sort strconv strings sync testing text/tabwriter time unicode unicode/utf8 slices maps iter cmp math/rand/v2";

interface Toolchain {
  /** "go1.22.1" */
  name: string;
  tools: string;
  readable: string[];
  runtime: string;
}

async function findToolchain(processes: Processes): Promise<Toolchain | undefined> {
  const go = findProgram("go");
  const [name, root, tools] =
    (
      go &&
      (await askTool(go, ["env", "GOVERSION", "GOROOT", "GOTOOLDIR"], { GOTOOLCHAIN: "local" }))
    )?.split("\n") ?? [];
  if (!go || !tools) return undefined;
  const runtime = await builtRuntime(
    processes,
    name + root + PACKAGES,
    { "hanoitrace.go": runtimeSource, "values.go": valuesSource },
    async (folder) => {
      const env = {
        CGO_ENABLED: "0",
        GOFLAGS: "",
        GOTOOLCHAIN: "local",
        GO111MODULE: "off",
        GOCACHE: processes.makeFolder(),
      };
      const listed = await askTool(
        go,
        [
          "list",
          "-e",
          "-export",
          "-deps",
          "-f",
          "{{if .Export}}={{.ImportPath}}={{.Export}}{{end}}",
          ...PACKAGES.split(" "),
        ],
        env,
      );
      const archives = [...(listed ?? "").matchAll(/^=(.*?)=(.*)/gm)].map(([, path, file], at) => {
        copyFileSync(file, join(folder, `${at}.a`));
        return `packagefile ${path}=@/${at}.a\n`;
      });
      writeFileSync(
        join(folder, "packages"),
        `${archives.join("")}packagefile hanoitrace=@/hanoitrace.a\n`,
      );
      writeFileSync(join(folder, "draft"), archives.join("").replaceAll("=@", `=${folder}`));
      const words = [
        "-p",
        "hanoitrace",
        "-importcfg",
        join(folder, "draft"),
        "-pack",
        "-o",
        join(folder, "hanoitrace.a"),
        join(folder, "hanoitrace.go"),
        join(folder, "values.go"),
      ];
      return (await askTool(join(tools, "compile"), words)) !== undefined;
    },
  );
  return runtime
    ? { name, tools, readable: [tools, ...installation(dirname(dirname(dirname(tools))))], runtime }
    : undefined;
}

let found: Promise<Toolchain | undefined> | undefined;

export function goToolchain(processes: Processes): Promise<Toolchain | undefined> {
  found ??= findToolchain(processes);
  return found;
}
