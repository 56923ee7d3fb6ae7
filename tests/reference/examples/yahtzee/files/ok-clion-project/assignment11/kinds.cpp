#include "scoring.h"

static int helper(const int dice[], int wanted) {
    timesScored++;
    int all = 0;
    bool found = false;
    for (int face = 1; face <= 6; ++face) {
        all += sumOfValue(dice, face);
        if (sumOfValue(dice, face) / face == wanted) found = true;
    }
    return found ? all : 0;
}

int threeOfAKind(const int dice[NUM_DICE]) { return helper(dice, 3) + fourOfAKind(dice); }

int fourOfAKind(const int dice[NUM_DICE]) { return helper(dice, 4) + helper(dice, 5); }

int fiveOfAKind(const int dice[NUM_DICE]) { return helper(dice, 5) ? 50 : 0; }

int fullHouse(const int dice[NUM_DICE]) { return helper(dice, 3) && helper(dice, 2) ? 25 : 0; }
