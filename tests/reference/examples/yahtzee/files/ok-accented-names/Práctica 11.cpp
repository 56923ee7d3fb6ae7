// Práctica 11: ¡Yahtzee!
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

const int NUM_DICE = 5;

const int TAMAÑO = 5;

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

int howMany(int dice[], int número)
{
	int n = 0;
	for (int i = 0; i < NUM_DICE; i++)
		if (dice[i] == número) n++;
	return n;
}

int threeOfAKind(int dice[NUM_DICE])
{
	for (int número = 1; número <= 6; número++)
		if (howMany(dice, número) >= 3)
			return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
	for (int número = 1; número <= 6; número++)
		if (howMany(dice, número) >= 4)
			return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
	for (int número = 1; número <= 6; número++)
		if (howMany(dice, número) >= 5)
			return 50;
	return 0;
}

int fullHouse(int dice[NUM_DICE])
{
	bool two = false, three = false;
	for (int número = 1; número <= 6; número++) {
		if (howMany(dice, número) == 2) two = true;
		if (howMany(dice, número) == 3) three = true;
	}
	return two && three ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE])
{
	int run = 0;
	for (int número = 1; número <= 6; número++) {
		run = howMany(dice, número) > 0 ? run + 1 : 0;
		if (run == 4) return 30;
	}
	return 0;
}

int largeStraight(int dice[NUM_DICE])
{
	int run = 0;
	for (int número = 1; número <= 6; número++) {
		run = howMany(dice, número) > 0 ? run + 1 : 0;
		if (run == 5) return 40;
	}
	return 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
	int puntuación = 0;
	for (int i = 0; i < TAMAÑO; i++)
		if (dice[i] == value)
			puntuación += value;
	return puntuación;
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

