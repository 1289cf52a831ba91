// Calls a LeetCode function once for each line of input. It is included before the solution,
// with the headers that the site supplies.
#pragma once

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int ladders_harness(int (*solve)(int**, int, int*)) {
    enum { LARGEST_SIDE = 20 };
    static int cells[LARGEST_SIDE][LARGEST_SIDE];
    fputs("\n@ladders:\n", stdout);
    fflush(stdout);
    for (int side = 0; scanf("%d", &side) == 1 && side <= LARGEST_SIDE;) {
        int* rows[LARGEST_SIDE];
        int lengths[LARGEST_SIDE];
        for (int row = 0; row < side; row++) {
            rows[row] = cells[row];
            lengths[row] = side;
            for (int column = 0; column < side; column++) {
                if (scanf("%d", &cells[row][column]) != 1) return 1;
            }
        }
        const int result = solve(rows, side, lengths);
        fflush(stdout);
        printf("\n@ladders:%d\n", result);
        fflush(stdout);
    }
    return 0;
}

// The solution may have a `main` of its own.
#define main ladders_harness_unused_main
