#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void throw2(int &u, int &v);
int series(int &score, int n, bool watch = true);
int tell(const char *s, int got, int &score);

int main()
{
	int k1 = 0, k2 = 0, k3 = 0;
	srand(time(0));
	for (;;) {
		puts("Larry is up");
		if (tell("Larry", series(k1, 1), k1)) break;
		puts("Curly is up");
		if (tell("Curly", series(k2, 3, false), k2)) break;
		puts("Moe is up");
		if (tell("Moe", series(k3, 500), k3)) break;
	}
}
void throw2(int &u, int &v) { u = rand() % 6 + 1; v = rand() % 6 + 1; }
int series(int &score, int n, bool watch)
{
	int u, v, got = 0;
	while (n--) {
		throw2(u, v);
		if (u == 1 && v == 1) { printf("  You got 1 and 1 which is a SKUNK\n"); score = 0; return 0; }
		if (u == 1 || v == 1) { printf("  You got %d and %d which is 0\n", u, v); return 0; }
		printf("  You got %d and %d which is %d\n", u, v, u + v);
		got += u + v;
		if (watch && got + score >= 100) break;
	}
	return got;
}
int tell(const char *s, int got, int &score)
{
	score += got;
	printf("You earned %d points this turn\n", got);
	printf("Your total is now %d\n\n", score);
	if (score >= 100) printf("The winner is %s with %d points\n", s, score);
	return score >= 100;
}
