#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &score);
void curlyTurn(int &score);
void moeTurn(int &score);
int rollDie(int sides = 6);

int main()
{
	int larry = 0, curly = 0, moe = 0;
	srand(time(0));

	while (true)
	{
		larryTurn(larry);
		if (larry >= 100)
		{
			cout << "Larry won the game with " << larry << " points" << endl;
			break;
		}
		curlyTurn(curly);
		if (curly >= 100)
		{
			cout << "Curly won the game with " << curly << " points" << endl;
			break;
		}
		moeTurn(moe);
		if (moe >= 100)
		{
			cout << "Moe won the game with " << moe << " points" << endl;
			break;
		}
	}
	return 0;
}

// larry
void larryTurn(int &score)
{
	int d1, d2;
	int pts = 0;

	cout << "Larry, its your turn" << endl;
	d1 = rollDie();
	d2 = rollDie();
	if (d1 == 1 && d2 == 1)
	{
		cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
		pts = 0;
		score = 0;
		cout << "That's " << pts << " points for your turn" << endl;
		cout << "Total points = " << score << endl << endl;
		return;
	}
	if (d1 == 1 || d2 == 1)
	{
		cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
		pts = 0;
		cout << "That's " << pts << " points for your turn" << endl;
		cout << "Total points = " << score << endl << endl;
		return;
	}
	pts += d1 + d2;
	cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
	score += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << score << endl << endl;
}

// curly
void curlyTurn(int &score)
{
	int d1, d2;
	int pts = 0;

	cout << "Curly, its your turn" << endl;
	for (int rolls = 1; rolls <= 3; rolls++)
	{
		d1 = rollDie();
		d2 = rollDie();
		if (d1 == 1 && d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
			pts = 0;
			score = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << score << endl << endl;
			return;
		}
		if (d1 == 1 || d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
			pts = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << score << endl << endl;
			return;
		}
		pts += d1 + d2;
		cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
		if (score + pts >= 100) break;
	}
	score += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << score << endl << endl;
}

// moe
void moeTurn(int &score)
{
	int d1, d2;
	int pts = 0;

	cout << "Moe, its your turn" << endl;
	for (int rolls = 1; ; rolls++)
	{
		d1 = rollDie();
		d2 = rollDie();
		if (d1 == 1 && d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
			pts = 0;
			score = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << score << endl << endl;
			return;
		}
		if (d1 == 1 || d2 == 1)
		{
			cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
			pts = 0;
			cout << "That's " << pts << " points for your turn" << endl;
			cout << "Total points = " << score << endl << endl;
			return;
		}
		pts += d1 + d2;
		cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
		if (score + pts >= 100) break;
	}
	score += pts;
	cout << "That's " << pts << " points for your turn" << endl;
	cout << "Total points = " << score << endl << endl;
}

int rollDie(int sides)
{
	return rand() % sides + 1;
}

