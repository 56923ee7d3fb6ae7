//
//  main.cpp
//  Yahtzee
//
//  Copyright © 2018. All rights reserved.
//

#include <iostream>

const int NUM_DICE = 5;

int howMany(int dice[], int face) { return (int)std::count(dice, dice + NUM_DICE, face); }

int threeOfAKind(int dice[NUM_DICE])
{
	for (int face = 1; face <= 6; face++)
		if (howMany(dice, face) >= 3)
			return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
	for (int face = 1; face <= 6; face++)
		if (howMany(dice, face) >= 4)
			return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
	return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
	for (int face = 1; face <= 6; face++)
		if (howMany(dice, face) >= 5)
			return 50;
	return 0;
}

int fullHouse(int dice[NUM_DICE])
{
	bool two = false, three = false;
	for (int face = 1; face <= 6; face++) {
		if (howMany(dice, face) == 2) two = true;
		if (howMany(dice, face) == 3) three = true;
	}
	return two && three ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE])
{
	int run = 0;
	for (int face = 1; face <= 6; face++) {
		run = howMany(dice, face) > 0 ? run + 1 : 0;
		if (run == 4) return 30;
	}
	return 0;
}

int largeStraight(int dice[NUM_DICE])
{
	std::bitset<7> seen;
	for (int i = 0; i < NUM_DICE; i++) seen.set(dice[i]);
	return seen == std::bitset<7>("0111110") || seen == std::bitset<7>("1111100") ? 40 : 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
	int total = 0;
	for (int i = 0; i < NUM_DICE; i++)
		if (dice[i] == value)
			total += value;
	return total;
}

void test(std::function<int(int*)> f, int d[])
{
	std::copy(d, d + 5, std::ostream_iterator<int>(std::cout, " "));
	std::cout << f(d) << "\n";
}

int main()
{
	std::unique_ptr<int[]> d(new int[5]{3, 4, 3, 3, 4});
	test(fullHouse, d.get());
	test(largeStraight, d.get());
}
