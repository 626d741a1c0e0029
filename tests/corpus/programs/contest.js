const n = Number(require("fs").readFileSync(0, "utf8").trim());
let out = "";
let count = 0;
function go(k, a, b, c) {
  if (k === 0) return;
  go(k - 1, a, c, b);
  out += `${a} ${c}\n`;
  count++;
  go(k - 1, b, a, c);
}
go(n, 1, 2, 3);
console.log(count + "\n" + out);
