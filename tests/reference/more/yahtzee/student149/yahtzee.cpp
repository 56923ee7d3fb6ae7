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

int threeOfAKind(int dice[NUM_DICE])
{
    int sum = addUp(dice);
    for (int i = 0; i < NUM_DICE; i++) {
        int face = dice[i], n = 0;
        if (face < 0) continue;
        for (int j = i; j < NUM_DICE; j++)
            if (dice[j] == face) { n++; dice[j] = -1; }
        if (n >= 3) return sum;
    }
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
    for (int i = NUM_DICE - 1; i >= 0; i--) dice[i] -= dice[0];
    return howMany(dice, 0) == 5 ? 50 : 0;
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
    int score = 0;
    int inRow = 0;
    for (int face = 1; face <= 6; face++) {
        if (howMany(dice, face) > 0) inRow++;
        else inRow = 0;
        if (inRow == 5) score = 40;
    }
    rollDice(dice);   // ready for the next turn
    return score;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] != value) dice[i] = 0;
    return addUp(dice);
}

int main()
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
    return 0;
}

