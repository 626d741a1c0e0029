// What `hanoi solve` is measured against: as many bytes, from one constant buffer.
import { writeSync } from "node:fs";

const buffer = Buffer.alloc(1 << 17, "x");
for (let left = Number(process.argv[2]); left > 0; ) {
  left -= writeSync(1, buffer, 0, Math.min(left, buffer.length));
}
