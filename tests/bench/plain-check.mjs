// What `hanoi check` is measured against: a stream, one regular expression, and arrays as stacks.
import { createReadStream } from "node:fs";

const [file, disks, format] = process.argv.slice(2);
const [MOVE, END] = {
  plain: [/Move disk (\d+) from "(\w)" to "(\w)"\./g, "\n"],
  numbered: [/Move disk (\d+) from (\w) to (\w)/g, "\n"],
  json: [/"disk":(\d+),"from":"(\w)","to":"(\w)"/g, "}"],
}[format];
const pegs = { A: Array.from({ length: Number(disks) }, (_, up) => disks - up), B: [], C: [] };
let moves = 0;
let rest = "";

for await (const chunk of createReadStream(file, "latin1")) {
  const text = rest + chunk;
  const end = text.lastIndexOf(END) + 1;
  const lines = text.slice(0, end);
  rest = text.slice(end);
  for (let match = MOVE.exec(lines); match !== null; match = MOVE.exec(lines)) {
    const disk = Number(match[1]);
    const target = pegs[match[3]];
    if (pegs[match[2]].pop() !== disk || (target.length > 0 && target[target.length - 1] < disk)) {
      throw new Error(`Move ${moves + 1} is illegal.`);
    }
    target.push(disk);
    moves++;
  }
}
console.log(pegs.C.length === Number(disks) ? moves : "incomplete");
