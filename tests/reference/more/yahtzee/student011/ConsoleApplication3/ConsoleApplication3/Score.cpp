#include "stdafx.h"
#include "Score.h"

int Middle(int dice[], int &total)
{
	// after sorting, any triple has to cover the middle die
	sort(dice, dice + NUM_DICE);
	total = 0;
	for (int i = 0; i < NUM_DICE; i++) total += dice[i];
	return count(dice, dice + NUM_DICE, dice[2]);
}
int threeOfAKind(int dice[NUM_DICE]) { int t; if (Middle(dice, t) >= 3) return t; return 0; }
int fourOfAKind(int dice[NUM_DICE]) { int t; if (Middle(dice, t) >= 4) return t; return 0; }
int fiveOfAKind(int dice[NUM_DICE]) { int t; if (Middle(dice, t) == 5) return 50; return 0; }
int fullHouse(int dice[NUM_DICE])
{
	int t;
	if (Middle(dice, t) == 3 && dice[0] == dice[1] && dice[3] == dice[4]) return 25;
	return 0;
}
int smallStraight(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	int n = unique(dice, dice + NUM_DICE) - dice;
	for (int i = 0; i + 3 < n; i++)
		if (dice[i + 3] - dice[i] == 3) return 30;
	return 0;
}
int largeStraight(int dice[NUM_DICE])
{
	sort(dice, dice + NUM_DICE);
	for (int i = 1; i < NUM_DICE; i++)
		if (dice[i] != dice[0] + i) return 0;
	return 40;
}
int sumOfValue(int dice[NUM_DICE], int value)
{
	return value * count(dice, dice + NUM_DICE, value);
}
