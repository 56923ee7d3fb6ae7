#include <iostream>
#include <stdlib.h>
#include <cstdio>
#include <cassert>
#include <algorithm>
using namespace std;

const int NUM_DICE = 5;

void rollDice(int dice[NUM_DICE])
{
    for(int i = 0; i < NUM_DICE; i++) {
        dice[i] = rand()%6+1;
    }
}

void showDice(int dice[NUM_DICE])
{
    cout << "Your dice: ";
    for(int i = 0; i < NUM_DICE; i++) {
        cout << dice[i] <<  " ";
    }
    cout << "\n";
}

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

int main()
{
    int dice[NUM_DICE] = {3, 4, 3, 3, 4};
    assert(fullHouse(dice) == 25);
    auto house = fullHouse(dice);
    printf("%d %d\n", house, max(threeOfAKind(dice), fullHouse(dice)));
    for (int v = 1; v <= 6; v++)
        switch (::sumOfValue(dice, v)) {
        case 0: break;
        default: cout << to_string(sumOfValue(dice, v)) << endl;
        }
}
