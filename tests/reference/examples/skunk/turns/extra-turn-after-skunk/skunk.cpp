/* Skunk, with a struct and a switch */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum Result { GOOD, BUST, SKUNK };
struct Player { const char *name; int maxRolls; int total; int turn; };

int rollDie(int sides = 6);
Result throwDice(int &sum);
Result play(Player all[], int n);

int main(void)
{
	srand((unsigned)time(NULL));
	Player all[3] = { {"Larry", 1, 0, 0}, {"Curly", 3, 0, 0}, {"Moe", 0, 0, 0} };
	int n = 0;
	while (1) {
		Result last = play(all, n);
		printf("That's %d points for your turn\n", all[n].turn);
		if (all[n].total >= 100) {
			printf("%s won the game with %d points\n", all[n].name, all[n].total);
			return 0;
		}
		printf("Total points = %d\n\n", all[n].total);
		if (last != SKUNK) n++;
		if (n >= 3) n = 0;
	}
}

Result throwDice(int &sum)
{
	int x = rollDie();
	int y = rollDie();
	sum = x + y;
	printf("\tYou rolled %d and %d.  That's ", x, y);
	if (x == 1 && y == 1) { puts("SKUNK"); return SKUNK; }
	if (x == 1 || y == 1) { puts("0"); return BUST; }
	printf("%d\n", sum);
	return GOOD;
}

Result play(Player all[], int n)
{
	Player &p = all[n];
	printf("%s, its your turn\n", p.name);
	p.turn = 0;
	for (int count = 1; ; count++) {
		int sum;
		switch (throwDice(sum)) {
		case SKUNK:
			p.total = 0;
			p.turn = 0;
			return SKUNK;
		case BUST:
			p.turn = 0;
			return BUST;
		case GOOD:
			p.turn += sum;
		}
		if (count == p.maxRolls) break;
		if (p.total + p.turn >= 100) break;
	}
	p.total += p.turn;
	return GOOD;
}

int rollDie(int sides)
{
    static unsigned int seed = time(0);
    seed = seed * 1103515245u + 12345u;
    return (seed / 65536 % 32768) % sides + 1;
}
