#include "scoring.h"

int howMany(const int dice[], int face);

int fullHouse(int dice[NUM_DICE])
{
    bool three = false, two = false;
    for (int f = 1; f <= 6; f++) {
        if (howMany(dice, f) == 3) three = true;
        if (howMany(dice, f) == 2) two = true;
    }
    return three && two ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE])
{
    int run = 0;
    for (int f = 1; f <= 6; f++) {
        run = howMany(dice, f) > 0 ? run + 1 : 0;
        if (run == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[NUM_DICE])
{
    for (int f = 2; f <= 5; f++)
        if (howMany(dice, f) != 1) return 0;
    return 40;
}

