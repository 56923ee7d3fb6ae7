#include "stdafx.h"
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

const int NUM_DICE = 5;

const int size = 5;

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
	int c[7] = {0};
	for (int i = 0; i < NUM_DICE; i++) c[dice[i]]++;
	for (int k = 1; k < 7; k++)
		if (c[k] >= 3) return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
	int c[7] = {0};
	for (int i = 0; i < NUM_DICE; i++) c[dice[i]]++;
	for (int k = 1; k < 7; k++)
		if (c[k] >= 4) return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
	int c[7] = {0};
	for (int i = 0; i < NUM_DICE; i++) c[dice[i]]++;
	for (int k = 1; k < 7; k++)
		if (c[k] >= 5) return 50;
	return 0;
}

int fullHouse(int dice[NUM_DICE])
{
	int c[7] = {0};
	for (int i = 0; i < NUM_DICE; i++) c[dice[i]]++;
	for (int a = 1; a < 7; a++)
		for (int b = 1; b < 7; b++)
			if (c[a] == 3 && c[b] == 2) return 25;
	return 0;
}

int smallStraight(int dice[NUM_DICE])
{
	int c[7] = {0};
	for (int i = 0; i < NUM_DICE; i++) c[dice[i]]++;
	if (c[3] && c[4] && ((c[1] && c[2]) || (c[2] && c[5]) || (c[5] && c[6])))
		return 30;
	return 0;
}

int largeStraight(int dice[NUM_DICE])
{
	int c[7] = {0};
	for (int i = 0; i < NUM_DICE; i++) c[dice[i]]++;
	if (c[2] && c[3] && c[4] && c[5] && (c[1] || c[6]))
		return 40;
	return 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
	int total = 0;
	for (int i = 0; i < size; i++)
		if (dice[i] == value)
			total += value;
	return total;
}

int _tmain(int argc, _TCHAR* argv[])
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
	return 0;
}

