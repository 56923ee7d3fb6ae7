#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void play(string name, int &total, int rolls = 1);
int rnd();

int main()
{
	srand(time(0));
	int t[3] = {0, 0, 0};
	while (true)
	{
		play("Larry", t[0]);
		if (t[0] >= 100) { cout << "Larry won the game with " << t[0] << " points" << endl; break; }
		play("Curly", t[1], 3);
		if (t[1] >= 100) { cout << "Curly won the game with " << t[1] << " points" << endl; break; }
		play("Moe", t[2], 80);
		if (t[2] >= 100) { cout << "Moe won the game with " << t[2] << " points" << endl; break; }
	}
}

int rnd() { return rand() % 6 + 1; }

void play(string name, int &total, int rolls)
{
	cout << name << ", its your turn" << endl;
	int points = 0;
	while (rolls > 0)
	{
		int x = rnd();
		int y = rnd();
		rolls--;
		cout << "    You rolled " << x << " and " << y << ". That's ";
		if (x == 1 && y == 1) { cout << "SKUNK"; points = 0; total = 0; rolls = 0; }
		else if (x == 1 || y == 1) { cout << 0; points = 0; rolls = 0; }
		else { points = points + x + y; cout << points; }
		cout << endl;
		if (total + points >= 100) rolls = 0;
	}
	total = total + points;
	cout << "That's " << points << " points for your turn" << endl;
	cout << "Total points = " << total << endl << endl;
}
