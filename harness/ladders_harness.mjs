// usage: node ladders_harness.mjs FILE
// Calls the file's LeetCode function once for each line of input.

import { readSync, writeSync } from "node:fs";
import { format } from "node:util";

/**
 * The queue that the site supplies.
 * @template T
 */
class Queue {
  /** @param {T[]} [items] */
  constructor(items = []) {
    this.items = [...items];
    this.head = 0;
  }

  /** @param {T} item */
  enqueue(item) {
    this.items.push(item);
    return this;
  }

  /** @param {T} item */
  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    return this.isEmpty() ? null : this.items[this.head++];
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.items[this.head];
  }

  size() {
    return this.items.length - this.head;
  }

  isEmpty() {
    return this.size() === 0;
  }
}

/**
 * Node may have made the pipes non-blocking, and nothing here returns to its event loop.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {string} text */
function print(text) {
  let rest = Buffer.from(text);
  while (rest.length > 0) rest = rest.subarray(patiently(() => writeSync(1, rest)));
}

/** The next line, which is all that the pipe holds; empty at the end. */
function readLine() {
  const buffer = Buffer.alloc(4096);
  let line = "";
  while (!line.endsWith("\n")) {
    const length = patiently(() => readSync(0, buffer));
    if (length === 0) return "";
    line += buffer.toString("latin1", 0, length);
  }
  return line;
}

Object.assign(globalThis, { Queue });
console.log = (...values) => print(`${format(...values)}\n`);
await import(`./${process.argv[2]}`);
/** @type {(board: number[][]) => unknown} */
const solve = Reflect.get(globalThis, "ladders_harness_function");

print("\n@ladders:\n");
for (let line = readLine(); line; line = readLine()) {
  const [side, ...cells] = line.split(" ").map(Number);
  const result = solve(Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side)));
  print(`\n@ladders:${(typeof result === "string" ? JSON.stringify(result) : String(result)).slice(0, 100)}\n`);
}
