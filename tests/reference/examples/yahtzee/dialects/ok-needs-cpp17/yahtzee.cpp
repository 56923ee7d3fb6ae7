#include "pch.h"
#include <iostream>
#include <stdlib.h>
#include <optional>
#include <string_view>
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

optional<int> faceWith(int dice[], int n)
{
    for (int face = 1; face <= 6; face++)
        if (int c = howMany(dice, face); c == n) return face;
    return nullopt;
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
    int lo = INT_MAX, hi = 0;
    for (int i = 0; i < NUM_DICE; i++) {
        if (dice[i] < lo) lo = dice[i];
        if (dice[i] > hi) hi = dice[i];
    }
    return lo == hi ? 50 : 0;
}

int fullHouse(int dice[NUM_DICE])
{
    return faceWith(dice, 3) && faceWith(dice, 2) ? 25 : 0;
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
    sort(dice, dice + NUM_DICE);
    for (int i = 1; i < NUM_DICE; i++)
        if (dice[i] != dice[i - 1] + 1) return 0;
    return 40;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return value * howMany(dice, value);
}

void main()
{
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
    system("pause");
}

