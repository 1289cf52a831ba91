// 헤더가 없고, 메모리를 돌려주지 않는 풀이
int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    const int n = boardColSize[0], last = boardSize * n;
    int* rolls = calloc(2 * (size_t)last + 2, sizeof(int));
    if (rolls == NULL) return INT_MIN;
    int* queue = rolls + last + 1;
    int tail = 0;
    queue[tail++] = 1;
    rolls[1] = 1;
    for (int head = 0; head < tail; head++) {
        for (int next = queue[head] + 1; next <= queue[head] + 6 && next <= last; next++) {
            const int row = (next - 1) / n, along = (next - 1) % n;
            const bool rightward = row % 2 == 0;
            const int cell = board[n - 1 - row][rightward ? along : n - 1 - along];
            const int end = cell == -1 ? next : cell;
            if (rolls[end] == 0) {
                rolls[end] = rolls[queue[head]] + 1;
                queue[tail++] = end;
            }
        }
    }
    return rolls[last] - 1;
}
