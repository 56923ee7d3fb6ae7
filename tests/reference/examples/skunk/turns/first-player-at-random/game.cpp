// Dice game revisited. Reused my assignment 6 loop
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int randomNumber(int max = 6);
void takeTurn(int player, int &points);
void printName(int player);

int main()
{
	srand(time(0));
	int points[3] = {0, 0, 0};
	int player = randomNumber(3) - 1; // pick who starts so its fair
	while (true)
	{
		printName(player);
		cout << ", its your turn\n";
		takeTurn(player, points[player]);
		if (points[player] >= 100)
			break;
		cout << "Total points = " << points[player] << "\n\n";
		player++;
		if (player == 3)
			player = 0;
	}
	printName(player);
	cout << " won the game with " << points[player] << " points\n";
}
int randomNumber(int max)
{
	return rand() % max + 1;
}
void takeTurn(int player, int &points)
{
	int rollsLeft = 1, earned = 0;
	if (player == 1) rollsLeft = 3;
	if (player == 2) rollsLeft = 1000;
	while (rollsLeft > 0 && points + earned < 100)
	{
		int d1 = randomNumber(), d2 = randomNumber();
		rollsLeft--;
		cout << "    You rolled " << d1 << " and " << d2 << ". That's ";
		if (d1 == 1 && d2 == 1) { cout << "SKUNK\n"; points = 0; earned = 0; rollsLeft = 0; }
		else if (d1 == 1 || d2 == 1) { cout << "0\n"; earned = 0; rollsLeft = 0; }
		else { cout << d1 + d2 << "\n"; earned += d1 + d2; }
	}
	points += earned;
	cout << "That's " << earned << " points for your turn\n";
}
void printName(int player)
{
	switch (player) { case 0: cout << "Larry"; break; case 1: cout << "Curly"; break; default: cout << "Moe"; }
}
