// Runs a traced C, C++ or Go program. Its runtime says only how far it has got in its output and
// its input, and the text is put in here.
import { StringDecoder } from "node:string_decoder";
import { type RunRequest, recordsText, type SourceFile } from "../../../runner/tracer.js";
import { LONGEST_REPLY, recordingOf } from "../../process/host.js";
import { commandLine, type Shell, writing } from "../../process/shell.js";
import {
  ANY_FOLDER,
  endOf,
  type Finished,
  FRESH_FOLDER,
  inputOf,
  runForOutput,
  running,
  showingEnd,
} from "../output.js";
import type { Shells } from "./shells.js";
import type { PlainBuild, TracedBuild } from "./tracer.js";

const MOST_FILES = 4;

/** The data files that a program names. Each is made, and holds the answers. */
export function dataFilesOf(files: SourceFile[]): string[] {
  const names = files.flatMap(({ text }) =>
    [...text.matchAll(/"([\w-]+\.(?:txt|in|inp|dat))"/gi)].map(([, name]) => name),
  );
  return [...new Set(names)].slice(0, MOST_FILES);
}

const usesFiles = ({ files }: RunRequest): boolean =>
  files.some(({ text }) => /open|fstream|Creat|(Read|Write)File/i.test(text));

function preparing(request: RunRequest): string {
  if (!usesFiles(request)) return ANY_FOLDER;
  const input = inputOf(request.answers);
  const data = dataFilesOf(request.files).map((name) => writing(`run/${name}`, input));
  return `${FRESH_FOLDER}\n${data.join("")}`;
}

/** A `write` record for each file that a run has left. */
async function filesWritten(
  shell: Shell,
  request: RunRequest,
  seconds: number,
): Promise<unknown[][]> {
  if (!usesFiles(request)) return [];
  const show = `${shell.endPart}; printf %s "\${file#run/}"; ${shell.endPart}; head -c ${request.limits.output} "$file"`;
  const { parts } = await shell.run(
    `for file in run/*; do [ -f "$file" ] && { ${show}; }; done`,
    seconds,
  );
  const texts = parts.slice(1, 1 + 2 * MOST_FILES).map(String);
  return texts.flatMap((name, at) =>
    at % 2 === 0 && texts[at + 1] !== inputOf(request.answers)
      ? [["write", texts[at + 1] ?? "", name]]
      : [],
  );
}

export const plainProgram = (shell: Shell, binary: string, seconds: number): PlainBuild => ({
  async run(request) {
    const run = await runForOutput(
      shell,
      commandLine([`../${binary}`, ...request.arguments]),
      request,
      seconds,
      preparing(request),
    );
    return { ...run, files: await filesWritten(shell, request, seconds) };
  },
});

/** Turns the records `printed` and `read`, which have offsets, into `write` and `ask`. */
function withTexts(
  trace: string,
  stdout: Buffer,
  answers: string[],
): { text: string; rest: string } {
  const decoder = new StringDecoder();
  let [printed, read, asked] = [0, 0, 0];
  const text = trace.replace(/^\["(printed|read)",(\d+)\]\n/gm, (_, kind, digits) => {
    const offset = Number(digits);
    const records: unknown[][] = [];
    if (kind === "printed") {
      records.push(["write", decoder.write(stdout.subarray(printed, offset))]);
      printed = offset;
    }
    for (
      ;
      kind === "read" && read < offset && asked < answers.length;
      read += answers[asked++].length + 1
    )
      records.push(["ask", "", answers[asked]]);
    return recordsText(records);
  });
  return { text, rest: decoder.end(stdout.subarray(printed)) };
}

/** `functions` are the records of the functions of that version in the binary. */
export function tracedProgram(
  { traced: shell, read }: Shells,
  binary: string,
  version: number,
  functions: unknown[][],
  seconds: number,
): TracedBuild {
  return async (request) => {
    const { events, depth, output, unrecorded } = request.limits;
    const settings = `HANOITRACE='${[version, events, depth, output, unrecorded].join(" ")}'`;
    const line = `${settings} ${commandLine([`../${binary}`, ...request.arguments])} >../output 9>../trace`;
    const { parts, stopped } = await shell.run(
      `${writing("input", inputOf(request.answers))}${preparing(request)}\n${running(line)}; ${showingEnd(shell)}`,
      seconds,
    );
    const [, stderr = "", status] = parts;
    const [trace, stdout] = [read("trace", LONGEST_REPLY), read("output", 2 * output)];
    const { text, rest } = withTexts(String(trace), stdout, request.answers);
    const whole = recordsText(functions) + text.slice(0, text.lastIndexOf("\n") + 1);
    if (stopped || /^\["end",.*\n$/m.test(text.slice(-40))) return recordingOf(whole, stopped);

    const finished: Finished = {
      stdout,
      stderr: String(stderr).replace(/_?hanoitrace_v\d+(::|:\d+: )?/g, ""),
      status: Number(status),
    };
    const isCut = text.includes('\n["cut"]\n');
    const late = isCut ? [] : [["write", rest], ...(await filesWritten(shell, request, seconds))];
    return {
      text: whole + recordsText([...late, ["end", ...endOf(finished)]]),
      finished: isCut ? undefined : finished,
    };
  };
}
