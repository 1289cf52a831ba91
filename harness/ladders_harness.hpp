// Calls a LeetCode method once for each line of input, on a new instance as the site does.
// It is included before the solution, where the solution's macros cannot reach it.
#pragma once

#include <cstdio>
#include <memory>
#include <vector>

template <class Solver>
int ladders_harness() {
    std::fputs("\n@ladders:\n", stdout);
    std::fflush(stdout);
    for (std::size_t side = 0; std::scanf("%zu", &side) == 1;) {
        std::vector<std::vector<int>> board(side, std::vector<int>(side));
        for (std::vector<int>& row : board) {
            for (int& cell : row) {
                if (std::scanf("%d", &cell) != 1) return 1;
            }
        }
        const long long result = std::make_unique<Solver>()->snakesAndLadders(board);
        std::fflush(stdout);
        std::printf("\n@ladders:%lld\n", result);
        std::fflush(stdout);
    }
    return 0;
}

using namespace std;

// The solution may have a `main` of its own.
#define main ladders_harness_unused_main
