const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function solve(n, source, auxiliary, destination) {
  if (n < 1) {
    return;
  }
  solve(n - 1, source, destination, auxiliary);
  console.log("Move disk " + n + " from " + source + " to " + destination + ".");
  solve(n - 1, auxiliary, source, destination);
}

rl.question("How many disks? ", (answer) => {
  solve(parseInt(answer, 10), "Source", "Helper", "Goal");
  rl.close();
});
