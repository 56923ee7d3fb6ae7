#include <iostream>
#include "scoring.h"

int timesScored = 0;

int main() {
    int dice[NUM_DICE] = {1, 3, 2, 4, 4};
    std::cout << smallStraight(dice) << " " << fullHouse(dice) << std::endl;
    std::cout << timesScored << " checks" << std::endl;
    return 0;
}

int sumOfValue(const int dice[NUM_DICE], int value) {
    int s = 0;
    for (int i = 0; i < NUM_DICE; ++i) s += dice[i] == value ? value : 0;
    return s;
}
