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

int threeOfAKind(int dice[NUM_DICE]);
int fourOfAKind(int dice[NUM_DICE]);
int fiveOfAKind(int dice[NUM_DICE]);
int fullHouse(int dice[NUM_DICE]);
int smallStraight(int dice[NUM_DICE]);
int largeStraight(int dice[NUM_DICE]);
int sumOfValue(int dice[NUM_DICE], int value);

int main()
{
    srand(time(NULL));
    int dice[NUM_DICE];
    for(int i = 0; i < 20; i++) {
        rollDice(dice);
        showDice(dice);
    }
    return 0;
}
