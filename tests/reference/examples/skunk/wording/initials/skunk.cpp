#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &total);
void curlyTurn(int &total);
void moeTurn(int &total);
int roll(int sides = 6);

int main() {
	int larry = 0, curly = 0, moe = 0;
	srand(time(0));

	while (true) {
		larryTurn(larry);
		if (larry >= 100) {
			cout << "L won the game with " << larry << " points" << endl;
			break;
		}
		curlyTurn(curly);
		if (curly >= 100) {
			cout << "C won the game with " << curly << " points" << endl;
			break;
		}
		moeTurn(moe);
		if (moe >= 100) {
			cout << "M won the game with " << moe << " points" << endl;
			break;
		}
	}
	return 0;
}

// larry
void larryTurn(int &total) {
	int die1, die2;
	int turnPoints = 0;

	cout << "L, its your turn" << endl;
	for (int rolls = 1; rolls <= 2; rolls++) {
		die1 = roll();
		die2 = roll();
		if (die1 == 1 && die2 == 1) {
			cout << "    You rolled " << die1 << " and " << die2 << ". That's SKUNK" << endl;
			turnPoints = 0;
			total = 0;
			cout << "That's " << turnPoints << " points for your turn" << endl;
			cout << "Total points = " << total << endl << endl;
			return;
		}
		if (die1 == 1 || die2 == 1) {
			cout << "    You rolled " << die1 << " and " << die2 << ". That's 0" << endl;
			turnPoints = 0;
			cout << "That's " << turnPoints << " points for your turn" << endl;
			cout << "Total points = " << total << endl << endl;
			return;
		}
		turnPoints += die1 + die2;
		cout << "    You rolled " << die1 << " and " << die2 << ". That's " << die1 + die2 << endl;
		if (total + turnPoints >= 100) break;
	}
	total += turnPoints;
	cout << "That's " << turnPoints << " points for your turn" << endl;
	cout << "Total points = " << total << endl << endl;
}

// curly
void curlyTurn(int &total) {
	int die1, die2;
	int turnPoints = 0;

	cout << "C, its your turn" << endl;
	for (int rolls = 1; rolls <= 3; rolls++) {
		die1 = roll();
		die2 = roll();
		if (die1 == 1 && die2 == 1) {
			cout << "    You rolled " << die1 << " and " << die2 << ". That's SKUNK" << endl;
			turnPoints = 0;
			total = 0;
			cout << "That's " << turnPoints << " points for your turn" << endl;
			cout << "Total points = " << total << endl << endl;
			return;
		}
		if (die1 == 1 || die2 == 1) {
			cout << "    You rolled " << die1 << " and " << die2 << ". That's 0" << endl;
			turnPoints = 0;
			cout << "That's " << turnPoints << " points for your turn" << endl;
			cout << "Total points = " << total << endl << endl;
			return;
		}
		turnPoints += die1 + die2;
		cout << "    You rolled " << die1 << " and " << die2 << ". That's " << die1 + die2 << endl;
		if (total + turnPoints >= 100) break;
	}
	total += turnPoints;
	cout << "That's " << turnPoints << " points for your turn" << endl;
	cout << "Total points = " << total << endl << endl;
}

// moe
void moeTurn(int &total) {
	int die1, die2;
	int turnPoints = 0;

	cout << "M, its your turn" << endl;
	for (int rolls = 1; ; rolls++) {
		die1 = roll();
		die2 = roll();
		if (die1 == 1 && die2 == 1) {
			cout << "    You rolled " << die1 << " and " << die2 << ". That's SKUNK" << endl;
			turnPoints = 0;
			total = 0;
			cout << "That's " << turnPoints << " points for your turn" << endl;
			cout << "Total points = " << total << endl << endl;
			return;
		}
		if (die1 == 1 || die2 == 1) {
			cout << "    You rolled " << die1 << " and " << die2 << ". That's 0" << endl;
			turnPoints = 0;
			cout << "That's " << turnPoints << " points for your turn" << endl;
			cout << "Total points = " << total << endl << endl;
			return;
		}
		turnPoints += die1 + die2;
		cout << "    You rolled " << die1 << " and " << die2 << ". That's " << die1 + die2 << endl;
		if (total + turnPoints >= 100) break;
	}
	total += turnPoints;
	cout << "That's " << turnPoints << " points for your turn" << endl;
	cout << "Total points = " << total << endl << endl;
}

int roll(int sides) {
	return rand() % sides + 1;
}

