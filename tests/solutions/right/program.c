// 바뀌는 것이 없을 때까지 반복하는 DP
#include <stdio.h>

int jump[101], rolls[101];

int main(void) {
    int from = 0, to = 0;
    if (scanf("%d %d", &from, &to) != 2) return 1;
    while (scanf("%d %d", &from, &to) == 2) jump[from] = to;
    for (int square = 2; square <= 100; square++) rolls[square] = 1000;
    for (int changed = 1; changed--;) {
        for (int square = 1; square < 100; square++) {
            for (int next = square + 1; next <= square + 6 && next <= 100; next++) {
                to = jump[next] ? jump[next] : next;
                if (rolls[square] + 1 < rolls[to]) {
                    rolls[to] = rolls[square] + 1;
                    changed = 1;
                }
            }
        }
    }
    printf("%d", rolls[100]);
    return 0;
}
