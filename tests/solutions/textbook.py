from collections import deque


def cell(board, square):
    n = len(board)
    below, along = divmod(square - 1, n)
    return board[n - 1 - below][along if below % 2 == 0 else n - 1 - along]


def search(last, jump):
    queue, seen = deque([(1, 0)]), {1}
    while queue:
        square, rolls = queue.popleft()
        if square == last:
            return rolls
        for landed in range(square + 1, min(square + 6, last) + 1):
            end = landed if jump(landed) == -1 else jump(landed)
            if end not in seen:
                seen.add(end)
                queue.append((end, rolls + 1))
    return -1


class Solution:
    def snakesAndLadders(self, board):
        return search(len(board) ** 2, lambda square: cell(board, square))


if __name__ == "__main__":
    ladders, snakes = map(int, input().split())
    jumps = dict(map(int, input().split()) for _ in range(ladders + snakes))
    print(search(100, lambda square: jumps.get(square, -1)))
