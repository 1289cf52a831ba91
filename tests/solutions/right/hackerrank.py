import os


def quickestWayUp(ladders, snakes):
    jumps = dict(ladders + snakes)
    level, seen, rolls = {1}, {1}, 0
    while level and 100 not in level:
        ends = {jumps.get(square + roll, square + roll) for square in level for roll in range(1, 7) if square + roll <= 100}
        level, seen, rolls = ends - seen, seen | ends, rolls + 1
    return rolls if level else -1


def read_pairs():
    return [tuple(map(int, input().split())) for _ in range(int(input()))]


with open(os.environ["OUTPUT_PATH"], "w") as out:
    for _ in range(int(input())):
        out.write(f"{quickestWayUp(read_pairs(), read_pairs())}\n")
