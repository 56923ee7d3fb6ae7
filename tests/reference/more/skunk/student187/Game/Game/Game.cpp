#include <iostream>
#include <Windows.h>
using namespace std;


void takeTurn(string name, int &score, int maxRolls);
void showWinner(string name, int score);
int rollDie(int sides = 6);

int main() {
	string names[3] = {"Larry", "Curly", "Moe"};
	int rank[3] = {0, 0, 0};
	int limits[3] = {1, 3, 1000};
	int index = 0;
	srand(GetTickCount());
	SetConsoleTitleA("Dice");

	while (true) {
		takeTurn(names[index], rank[index], limits[index]);
		if (rank[index] >= 100) break;
		Sleep(500);
		index = (index + 1) % 3;
	}
	showWinner(names[index], rank[index]);
	Beep(750, 300);
	system("pause");
	return 0;
}

void takeTurn(string name, int &score, int maxRolls) {
	int d1, d2;
	int pts = 0;
	int time = 0;
	bool done = false;

	cout << name << ", its your turn" << endl;
	while (!done) {
		d1 = rollDie();
		d2 = rollDie();
		time++;
		if (d1 == 1 && d2 == 1) {
			cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
			pts = 0;
			score = 0;
			done = true;
		}
		else if (d1 == 1 || d2 == 1) {
			cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
			pts = 0;
			done = true;
		}
		else {
			pts += d1 + d2;
			cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
			if (time == maxRolls || score + pts >= 100) done = true;
		}
	}
	score += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << score << endl << endl;
}

void showWinner(string name, int score) {
	cout << name << " won the game with " << score << " points" << endl;
}

int rollDie(int sides) {
	int min = 1;
	int max = sides;
	int random = rand() % (max - min + 1) + min;
	return random;
}

