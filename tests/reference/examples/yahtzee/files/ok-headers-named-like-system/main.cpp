#include <iostream>
#include <stdlib.h>
#include <cstring>
#include "strings.h"
#include "features.h"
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
    int sum = 0;
    for (int i = 0; i < NUM_DICE; i++) sum += dice[i];
    return sum;
}

int threeOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 3) return addUp(dice);
    return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 4) return addUp(dice);
    return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    for (int face = 1; face <= 6; face++)
        if (howMany(dice, face) >= 5) return 50;
    return 0;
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

int smallStraight(int dice[NUM_DICE])
{
    int inRow = 0;
    for (int face = 1; face <= 6; face++) {
        if (howMany(dice, face) > 0) inRow++;
        else inRow = 0;
        if (inRow == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[NUM_DICE])
{
    int inRow = 0;
    for (int face = 1; face <= 6; face++) {
        if (howMany(dice, face) > 0) inRow++;
        else inRow = 0;
        if (inRow == 5) return 40;
    }
    return 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return value * howMany(dice, value);
}

int main()
{
    cout << WELCOME << endl;
    srand(time(NULL));
    int dice[NUM_DICE];
    for (int i = 0; i < 20; i++) {
        rollDice(dice);
        showDice(dice);
        cout << "three of a kind: " << threeOfAKind(dice) << "\n";
        cout << "four of a kind: " << fourOfAKind(dice) << "\n";
        cout << "five of a kind: " << fiveOfAKind(dice) << "\n";
        cout << "full house: " << fullHouse(dice) << "\n";
        cout << "small straight: " << smallStraight(dice) << "\n";
        cout << "large straight: " << largeStraight(dice) << "\n";
        cout << "sum of value: " << sumOfValue(dice, 4) << "\n";
    }
    return 0;
}

