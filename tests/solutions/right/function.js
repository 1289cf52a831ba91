// 사이트가 주는 Queue를 쓰는 풀이
var snakesAndLadders = function (board) {
  const cells = [-1, ...board.reverse().flatMap((row, index) => (index % 2 ? row.reverse() : row))];
  const rolls = new Map([[1, 0]]);
  for (const queue = new Queue([1]); !queue.isEmpty(); ) {
    const square = queue.dequeue();
    console.log(square);
    for (let next = square + 1; next <= square + 6 && next < cells.length; next++) {
      const end = cells[next] === -1 ? next : cells[next];
      if (!rolls.has(end)) {
        rolls.set(end, rolls.get(square) + 1);
        queue.enqueue(end);
      }
    }
  }
  return rolls.get(cells.length - 1) ?? -1;
};

module.exports = snakesAndLadders;
