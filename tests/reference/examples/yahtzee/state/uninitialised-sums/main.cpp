#include <iostream>
using std::cout;
using std::endl;

void tallyUp(int dice[], int tally[])
{
	for (int f = 0; f < 6; f++)
		tally[f] = 0;
	for (int d = 0; d < 5; d++)
		tally[dice[d] - 1]++;
}

int threeOfAKind(int dice[])
{
	int tally[6], sum;
	tallyUp(dice, tally);
	for (int d = 0; d < 5; d++)
		sum += dice[d];
	for (int f = 0; f < 6; f++)
		if (tally[f] >= 3)
			return sum;
	return 0;
}

int fourOfAKind(int dice[])
{
	int tally[6], sum;
	tallyUp(dice, tally);
	sum = dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	for (int f = 0; f < 6; f++)
		if (tally[f] >= 4)
			return sum;
	return 0;
}

int fiveOfAKind(int dice[])
{
	int tally[6];
	tallyUp(dice, tally);
	return tally[dice[0] - 1] == 5 ? 50 : 0;
}

int fullHouse(int dice[])
{
	int tally[6], parts = 0, junk;
	tallyUp(dice, tally);
	for (int f = 0; f < 6; f++)
		if (tally[f] == 2 || tally[f] == 3)
			parts += tally[f];
	return parts == 5 ? 25 : 0;
}

int smallStraight(int dice[])
{
	int t[6];
	tallyUp(dice, t);
	for (int f = 0; f < 3; f++)
		if (t[f] > 0 && t[f + 1] > 0 && t[f + 2] > 0 && t[f + 3] > 0)
			return 30;
	return 0;
}

int largeStraight(int dice[])
{
	int t[6];
	tallyUp(dice, t);
	return t[1] == 1 && t[2] == 1 && t[3] == 1 && t[4] == 1 ? 40 : 0;
}

int sumOfValue(int dice[], int value)
{
	int sum;
	for (int d = 0; d < 5; d++)
		if (dice[d] == value)
			sum += value;
	return sum;
}

int main()
{
	int dice[5] = { 2, 2, 2, 5, 6 };
	cout << threeOfAKind(dice) << endl;
}
