#include "stdafx.h"
#include <iostream>
#include "scoring.h"
using namespace std;

const int size = 5;

static int sample[7];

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
	sample[value] = 0;
	for (int i = 0; i < size; i++)
		if (dice[i] == value) sample[value] += value;
	return sample[value];
}

