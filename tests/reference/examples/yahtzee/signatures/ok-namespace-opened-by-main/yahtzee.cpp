#include <iostream>
#include <stdlib.h>
#include "yahtzee.h"
using namespace std;

int howMany(const int dice[], int face)
{
    int n = 0;
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] == face) n++;
    return n;
}

int addUp(const int dice[])
{
    int sum = 0;
    for (int i = 0; i < NUM_DICE; i++) sum += dice[i];
    return sum;
}

int game::threeOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 3) return addUp(dice);
    return 0;
}

int game::fourOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 4) return addUp(dice);
    return 0;
}

int game::fiveOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 5) return 50;
    return 0;
}

int game::fullHouse(int dice[NUM_DICE])
{
    bool three = false, two = false;
    for (int face = 1; face <= 6; face++) {
        if (howMany(dice, face) == 3) three = true;
        if (howMany(dice, face) == 2) two = true;
    }
    return three && two ? 25 : 0;
}

int game::smallStraight(int dice[NUM_DICE])
{
    int inRow = 0;
    for (int face = 1; face <= 6; face++) {
        if (howMany(dice, face) > 0) inRow++;
        else inRow = 0;
        if (inRow == 4) return 30;
    }
    return 0;
}

int game::largeStraight(int dice[NUM_DICE])
{
    sort(dice, dice + NUM_DICE);
    for (int i = 1; i < NUM_DICE; i++)
        if (dice[i] != dice[i - 1] + 1) return 0;
    return 40;
}

int game::sumOfValue(int dice[NUM_DICE], int value)
{
    return value * howMany(dice, value);
}

