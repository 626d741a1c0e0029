import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/hanoi.mjs";
import { importSource } from "./support/source.mjs";

const hanoi = await load();
const { Text } = await importSource("pages/check/text");

const utf16 = (text) => Buffer.from(text, "utf16le");
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => utf16(text),
  (text) => utf16(`\ufeff${text}`),
  (text) => utf16(text).swap16(),
  (text) => utf16(`\ufeff${text}`).swap16(),
];

test("check.html shows the line that a report blames, however the text was saved and sliced", () => {
  const lines = ["Moves", "", "A → C", "", "\x1b[1mA → B\x1b[0m", "B → C", "C → A"];
  for (const end of ["\n", "\r\n", "\r", "\n\r"]) {
    for (const encode of ENCODINGS) {
      const bytes = encode(lines.join(end));
      for (const slice of [2, 3, 1000]) {
        const text = new Text();
        for (let at = 0; at < bytes.length; at += slice) text.add(bytes.subarray(at, at + slice));
        assert.equal(text.line(hanoi.check(bytes).problem.line), "B → C");
      }
    }
  }
});
