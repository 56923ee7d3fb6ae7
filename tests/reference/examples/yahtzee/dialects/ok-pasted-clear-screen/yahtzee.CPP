#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
using namespace std;

const int NUM_DICE = 5;

// clear screen code from a forum
void clearScreen()
{
	HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
	if (out == INVALID_HANDLE_VALUE) return;
	CONSOLE_SCREEN_BUFFER_INFO csbi;
	COORD home = { 0, 0 };
	DWORD written;
	if (!GetConsoleScreenBufferInfo(out, &csbi)) return;
	DWORD cells = csbi.dwSize.X * csbi.dwSize.Y;
	FillConsoleOutputCharacter(out, (TCHAR)' ', cells, home, &written);
	FillConsoleOutputAttribute(out, csbi.wAttributes, cells, home, &written);
	SetConsoleCursorPosition(out, home);
}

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

int howMany(int dice[], int face)
{
	int n = 0;
	for (int i = 0; i < NUM_DICE; i++)
		if (dice[i] == face) n++;
	return n;
}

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
	int run = 0;
	for (int face = 1; face <= 6; face++) {
		run = howMany(dice, face) > 0 ? run + 1 : 0;
		if (run == 5) return 40;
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

int main()
{
	clearScreen();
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
	return 0;
}

