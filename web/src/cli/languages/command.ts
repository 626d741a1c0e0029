// `--command`: any language, judged by its output and its exit status.
import { existsSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { commandLine, Shell } from "../process/shell.js";
import { findProgram, type Tool, toolAt } from "../process/toolchain.js";
import type { OpenTracer, Workplace } from "./language.js";
import { FRESH_FOLDER, recordingOfOutput, runForOutput } from "./output.js";

/** The programs, files and folders that a shell's line names. */
function namedBy(template: string): Tool[] {
  const words = [...template.matchAll(/"([^"]+)"|'([^']+)'|([^\s"';&|<>()=:]+)/g)].map(
    ([, double, single, bare]) => double ?? single ?? bare,
  );
  return words.flatMap((word) => {
    const path = word.replace(/^(~|\$HOME)(?=\/)/, () => process.env.HOME ?? "");
    const program = isAbsolute(path)
      ? existsSync(path) && path
      : !path.includes("/") && findProgram(path);
    return program && !/^\/(dev\/|proc\/|$)/.test(program) ? toolAt(program) : [];
  });
}

/** `template` is the user's own line for the shell. `name` is a safe one for the submission. */
export function openCommand(
  { processes, folder, seconds }: Workplace,
  template: string,
  name: string,
  content: Buffer,
): OpenTracer {
  const withFile = template.includes("{file}") ? template : `${template} {file}`;
  const line = withFile.includes("{disks}") ? withFile : `${withFile} {disks}`;
  writeFileSync(join(folder, name), content, { mode: 0o755 });
  const tools = namedBy(template);
  const PATH = [
    ...tools.map(({ program }) => dirname(program)),
    "/usr/local/bin:/usr/bin:/bin",
  ].join(":");
  // The home folder's name lets `~` be understood, and its files stay out of sight.
  const env = processes.isConfined
    ? { PATH, HOME: /~|\$HOME/.test(template) ? process.env.HOME : folder }
    : { ...process.env, TMPDIR: folder };
  const shell = new Shell(processes, {
    folder,
    readable: tools.flatMap(({ readable }) => readable),
    env,
  });
  return {
    parse: async () => ({ trees: [] }),
    async run(request) {
      const filled = line
        .replaceAll("{file}", `./${name}`)
        .replaceAll("{disks}", request.arguments.join(" "));
      const command = commandLine(["/bin/sh", "-c", filled]);
      const run = await runForOutput(
        shell,
        command,
        request,
        seconds,
        `${FRESH_FOLDER}; cp ${name} run`,
      );
      return recordingOfOutput(run, request, "It was run with --command.");
    },
    close: () => shell.stop(),
  };
}
