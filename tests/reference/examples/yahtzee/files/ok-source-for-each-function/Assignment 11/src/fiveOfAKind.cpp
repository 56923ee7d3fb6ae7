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

int fiveOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 5) return 50;
    return 0;
}

