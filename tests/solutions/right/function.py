# 사이트가 주는 이름들에 기대는 풀이
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        board.reverse()
        rows = (row[::-1] if index % 2 else row for index, row in enumerate(board))
        cells = [-1, *itertools.chain(*rows)]
        best = collections.defaultdict(lambda: math.inf, {1: 0})
        heap, order = [(0, 1)], deque()
        while heap:
            rolls, square = heapq.heappop(heap)
            order.append(square)
            if square == len(cells) - 1:
                print("expanded", len(order), end="")
                return rolls
            for landed in range(square + 1, min(square + 7, len(cells))):
                end = landed if cells[landed] == -1 else cells[landed]
                if rolls + 1 < best[end]:
                    best[end] = rolls + 1
                    heappush(heap, (rolls + 1, end))
        return -1


if __name__ == "__main__":
    print(Solution().snakesAndLadders(eval(input())))
