// The right moves in a few forms, as arrays of lines, and ways to put them together.
import { solution } from "./lists.mjs";

export const each = (disks, move, names = "ABC") =>
  solution(disks).map(({ disk, from, to }, at) => move(disk, names[from], names[to], at + 1));

export const sentences = (disks) => each(disks, (d, f, t) => `Move disk ${d} from ${f} to ${t}`);
export const arrows = (disks) => each(disks, (_, f, t) => `${f} -> ${t}`);
export const pairs = (disks) => each(disks, (_, f, t) => `${f} ${t}`, "123");
export const triples = (disks) => each(disks, (d, f, t) => `[${d}, ${f}, ${t}]`, "012");
export const objects = (disks) => each(disks, (disk, from, to) => ({ disk, from, to }));
export const lines = (...parts) => `${parts.flat().join("\n")}\n`;
export const spliced = (list, at, ...added) => [...list.slice(0, at), ...added, ...list.slice(at)];
