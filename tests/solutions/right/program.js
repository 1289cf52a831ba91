// 백준용 풀이
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const jumps = new Map(lines.slice(1).map((line) => line.split(" ").map(Number)));
const rolls = new Map([[1, 0]]);
for (const [square, count] of rolls) {
  for (let next = square + 1; next <= Math.min(square + 6, 100); next++) {
    const end = jumps.get(next) ?? next;
    if (!rolls.has(end)) rolls.set(end, count + 1);
  }
}
process.stdout.write(String(rolls.get(100)));
