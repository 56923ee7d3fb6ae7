#include "../dice.h"

static int howMany(const int dice[], int face)
{
    int n = 0;
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] == face) n++;
    return n;
}

static int addUp(const int dice[])
{
    int sum = 0;
    for (int i = 0; i < NUM_DICE; i++) sum += dice[i];
    return sum;
}

int fullHouse(int dice[NUM_DICE])
{
    bool three = false, two = false;
    for (int face = 1; face <= 6; face++) {
        if (howMany(dice, face) == 3) three = true;
        if (howMany(dice, face) == 2) two = true;
    }
    return three && two ? 25 : 0;
}

