#include <iostream>
#include <stdlib.h>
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

int threeOfAKind(int dice[NUM_DICE]);
int fourOfAKind(int dice[NUM_DICE]);
int fiveOfAKind(int dice[NUM_DICE]);
int fullHouse(int dice[NUM_DICE]);
int smallStraight(int dice[NUM_DICE]);
int largeStraight(int dice[NUM_DICE]);
int sumOfValue(int dice[NUM_DICE], int value);

void report(int dice[]);

void main(void)
{
    int dice[NUM_DICE];
    auto again = [](char c) { return c == 'y'; };
    auto rule = [](int n) { if (n == 0) return; cout << "-----}\n"; };
    char c = 'n';
    do {
        rollDice(dice);
        report(dice);
        rule(1);
        if (!(cin >> c)) return;
        if (c == '}') return ;
    } while (again(c));
    return;
}

void report(int dice[])
{
    if (addUp(dice) == 0) return;
    showDice(dice);
    cout << fullHouse(dice) << endl;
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

