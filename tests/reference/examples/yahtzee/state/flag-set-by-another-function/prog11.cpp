#include <iostream>
using namespace std;

int ones, twos, threes, fours, fives, sixes;
bool gotPair = false, gotTriple = false;

void countThem(int dice[]) {
	ones = twos = threes = fours = fives = sixes = 0;
	for (int i = 0; i <= 4; i++) {
		if (dice[i] == 1) ones++;
		else if (dice[i] == 2) twos++;
		else if (dice[i] == 3) threes++;
		else if (dice[i] == 4) fours++;
		else if (dice[i] == 5) fives++;
		else sixes++;
	}
}
bool anyIs(int n) { return ones == n || twos == n || threes == n || fours == n || fives == n || sixes == n; }
int points() { return ones + twos*2 + threes*3 + fours*4 + fives*5 + sixes*6; }

int threeOfAKind(int dice[]) {
	countThem(dice);
	if (anyIs(3) || anyIs(4) || anyIs(5)) { gotTriple = true; return points(); }
	gotTriple = false;
	return 0;
}
int fourOfAKind(int dice[]) {
	countThem(dice);
	if (anyIs(4) || anyIs(5)) return points();
	return 0;
}
int fiveOfAKind(int dice[]) {
	countThem(dice);
	if (anyIs(5)) return 50;
	return 0;
}
// threeOfAKind already found out if there is a triple
int fullHouse(int dice[]) {
	countThem(dice);
	gotPair = anyIs(2);
	if (gotPair && gotTriple) return 25;
	return 0;
}
int smallStraight(int dice[]) {
	countThem(dice);
	if (ones && twos && threes && fours) return 30;
	if (twos && threes && fours && fives) return 30;
	if (threes && fours && fives && sixes) return 30;
	return 0;
}
int largeStraight(int dice[]) {
	countThem(dice);
	if (twos && threes && fours && fives && ones + sixes) return 40;
	return 0;
}
int sumOfValue(int dice[], int value) {
	countThem(dice);
	int list[] = {0, ones, twos, threes, fours, fives, sixes};
	return list[value] * value;
}
int main() {
	int dice[] = {3, 4, 3, 3, 4};
	cout << threeOfAKind(dice) << endl;
	cout << fullHouse(dice) << endl;
}
