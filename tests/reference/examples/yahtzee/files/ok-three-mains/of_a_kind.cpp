#include "scoring.h"

int howMany(const int dice[], int face)
{
    int n = 0;
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] == face) n++;
    return n;
}

int addUp(const int dice[])
{
    return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
}

int threeOfAKind(int dice[NUM_DICE])
{
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 3) return addUp(dice);
    return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 4) return addUp(dice);
    return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    if (howMany(dice, dice[0]) == 5) return 50;
    return 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return howMany(dice, value) * value;
}

