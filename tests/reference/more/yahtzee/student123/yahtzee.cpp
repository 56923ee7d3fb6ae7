#include "pch.h"
#include <iostream>
#include "yahtzee.h"
using namespace std;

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
	if (largeStraight(dice) > 0) return 30;
	sort(dice, dice + NUM_DICE);
	int run = 1;
	for (int i = 1; i < NUM_DICE; i++) {
		if (dice[i] == dice[i-1] + 1) run++;
		else if (dice[i] != dice[i-1]) run = 1;
		if (run == 4) return 30;
	}
	return 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
	int total = 0;
	for (int i = 0; i < NUM_DICE; i++)
		if (dice[i] == value)
			total += value;
	return total;
}

