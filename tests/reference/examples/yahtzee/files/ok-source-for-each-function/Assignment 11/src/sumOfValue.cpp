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

int sumOfValue(int dice[NUM_DICE], int value)
{
    return value * howMany(dice, value);
}

