#include "stdafx.h"
#include <iostream>
#include <stdlib.h>
#include <time.h>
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
	sort(dice, dice + NUM_DICE);
	if (dice[0] == dice[2] || dice[1] == dice[3] || dice[2] == dice[4])
		return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	if (dice[0] == dice[3] || dice[1] == dice[4])
		return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	return dice[0] == dice[4] ? 50 : 0;
}

int fullHouse(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	if (dice[0] == dice[1] && dice[3] == dice[4] && dice[0] != dice[4]
	    && (dice[2] == dice[1] || dice[2] == dice[3]))
		return 25;
	return 0;
}

int smallStraight(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	int run = 1;
	for (int i = 1; i < NUM_DICE; i++) {
		if (dice[i] == dice[i-1] + 1) run++;
		else if (dice[i] != dice[i-1]) run = 1;
		if (run == 4) return 30;
	}
	return 0;
}

int largeStraight(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	for (int i = 1; i < NUM_DICE; i++)
		if (dice[i] != dice[i-1] + 1) return 0;
	return 40;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
	int total = 0;
	for (int i = 0; i < NUM_DICE; i++)
		if (dice[i] == value)
			total += value;
	return total;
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

