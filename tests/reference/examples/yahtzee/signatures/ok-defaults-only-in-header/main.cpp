#include <iostream>
#include <stdlib.h>
#include "score.h"
using namespace std;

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

