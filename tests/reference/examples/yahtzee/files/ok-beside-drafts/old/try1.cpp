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

int threeOfAKind(int dice[NUM_DICE])
{
    if (dice[0] == 
