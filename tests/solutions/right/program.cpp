// `visit`이라는 전역 변수가 있어, 헤더를 더하면 컴파일되지 않는 풀이
#include <cstdio>
#include <queue>
using namespace std;

int visit[101], jump[101];

int main() {
    int ladders = 0, snakes = 0;
    if (scanf("%d %d", &ladders, &snakes) != 2) return 1;
    for (int from = 0, to = 0; scanf("%d %d", &from, &to) == 2;) jump[from] = to;
    for (queue<int> waiting({1}); !waiting.empty(); waiting.pop()) {
        const int square = waiting.front();
        for (int next = square + 1; next <= square + 6 && next <= 100; next++) {
            const int to = jump[next] ? jump[next] : next;
            if (!visit[to]) {
                visit[to] = visit[square] + 1;
                waiting.push(to);
            }
        }
    }
    printf("%d", visit[100]);
}
