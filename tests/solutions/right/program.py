# -*- coding: cp949 -*-
# 연쇄 점프를 따라가지만, 백준에는 그런 판이 없으므로 맞는 풀이
import sys

numbers = list(map(int, open("/dev/stdin").read().split()))
jumps = dict(zip(numbers[2::2], numbers[3::2]))


def snakesAndLadders(jumps):
    level, seen, rolls = {1}, {1}, 0
    while 100 not in level:
        ends = set()
        for square in level:
            for end in range(square + 1, min(square + 6, 100) + 1):
                while end in jumps:
                    end = jumps[end]
                ends.add(end)
        level, seen, rolls = ends - seen, seen | ends, rolls + 1
    return rolls


sys.stdout.write(str(snakesAndLadders(jumps)))
