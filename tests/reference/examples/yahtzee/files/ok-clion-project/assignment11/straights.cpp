#include "scoring.h"

static int helper(const int dice[], int wanted) {
    timesScored++;
    for (int first = 1; first + wanted <= 7; ++first) {
        int k = 0;
        while (k < wanted && sumOfValue(dice, first + k) > 0) ++k;
        if (k == wanted) return wanted * 10 - 10;
    }
    return 0;
}

int smallStraight(const int dice[NUM_DICE]) { return helper(dice, 4); }

int largeStraight(const int dice[NUM_DICE]) { return helper(dice, 5); }
