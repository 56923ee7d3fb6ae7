#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int larry = 0, curly = 0, moe = 0;

void larryTurn();
void curlyTurn();
void moeTurn();
int rollDie(int sides);

int main()
{
	srand(time(0));

	while (true)
	{
		larryTurn();
		if (larry >= 100)
		{
			cout << "Larry won the game with " << larry << " points" << endl;
			break;
		}
		curlyTurn();
		if (curly >= 100)
		{
			cout << "Curly won the game with " << curly << " points" << endl;
			break;
		}
		moeTurn();
		if (moe >= 100)
		{
			cout << "Moe won the game with " << moe << " points" << endl;
			break;
		}
	}
	return 0;
}

// larry
void larryTurn()
{
	int d1, d2;
	int pts = 0;

	cout << "Larry, its your turn" << endl;
	d1 = rollDie(6);
	d2 = rollDie(6);
	if (d1 == 1 && d2 == 1)
	{
		cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
		pts = 0;
		cout << "That's " << pts << " points for your turn" << endl;
		cout << "Total points = " << larry << endl << endl;
		return;
	}
	if (d1 == 1 || d2 == 1)
	{
		cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
		pts = 0;
		cout << "That's " << pts << " points for your turn" << endl;
		cout << "Total points = " << larry << endl << endl;
		return;
	}
	pts += d1 + d2;
	cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
	larry += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << larry << endl << endl;
}

// curly
void curlyTurn()
{
	int d1, d2;
	int pts = 0;

	cout << "Curly, its your turn" << endl;
	for (int rolls = 1; rolls <= 3; rolls++)
	{
		d1 = rollDie(6);
		d2 = rollDie(6);
		if (d1 == 1 && d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
			pts = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << curly << endl << endl;
			return;
		}
		if (d1 == 1 || d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
			pts = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << curly << endl << endl;
			return;
		}
		pts += d1 + d2;
		cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
	}
	curly += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << curly << endl << endl;
}

// moe
void moeTurn()
{
	int d1, d2;
	int pts = 0;

	cout << "Moe, its your turn" << endl;
	for (int rolls = 1; ; rolls++)
	{
		d1 = rollDie(6);
		d2 = rollDie(6);
		if (d1 == 1 && d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
			pts = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << moe << endl << endl;
			return;
		}
		if (d1 == 1 || d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
			pts = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << moe << endl << endl;
			return;
		}
		pts += d1 + d2;
		cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
		if (moe + pts >= 100) break;
	}
	moe += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << moe << endl << endl;
}

int rollDie(int sides)
{
	return rand() % sides + 1;
}

