#include "stdafx.h"
#include <iostream>
#include <ctime>
#include "scoring.h"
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

void main()
{
	srand((unsigned)time(NULL));
	int dice[NUM_DICE];
	for (int i = 0; i < 20; i++) {
		rollDice(dice);
		showDice(dice);
		cout << "Three of a kind: " << threeOfAKind(dice) << "\n";
		cout << "Four of a kind: " << fourOfAKind(dice) << "\n";
		cout << "Five of a kind: " << fiveOfAKind(dice) << "\n";
		cout << "Full house: " << fullHouse(dice) << "\n";
		cout << "Small straight: " << smallStraight(dice) << "\n";
		cout << "Large straight: " << largeStraight(dice) << "\n";
		cout << "Fours: " << sumOfValue(dice, 4) << "\n";
	}
	system("pause");
}

