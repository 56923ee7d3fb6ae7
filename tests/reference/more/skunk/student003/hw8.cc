/* hw8. i learned C first, sorry */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define GOAL 100
static void toss(int &, int &);
static int go(const char *, int &, int = -1);
static int fin(const char *, int);

int main(void)
{
	int l = 0, c = 0, m = 0;
	srand((unsigned)time(NULL));
	while (!go("Larry", l, 1) && !go("Curly", c, 3) && !go("Moe", m))
		;
	return EXIT_SUCCESS;
}

static void toss(int &a, int &b)
{
	div_t q = div(rand() % 36, 6);	/* 36 outcomes, one call */
	a = q.quot + 1;
	b = q.rem + 1;
}

static int go(const char *nm, int &tot, int n)
{
	int a, b, t = 0;
	printf("%s, its your turn\n", nm);
	while (n-- && tot + t < GOAL) {
		toss(a, b);
		printf("\tYou rolled %d and %d. That's ", a, b);
		if (a > 1 && b > 1) {
			printf("%2d\n", a + b);
			t += a + b;
			continue;
		}
		puts(a == b ? "SKUNK" : " 0");
		tot *= a != b;
		t = n = 0;
	}
	printf("That's %3d points for your turn\n", t);
	return fin(nm, tot += t);
}

static int fin(const char *nm, int tot)
{
	if (tot < GOAL)
		printf("Total points = %3d\n\n", tot);
	else
		printf("%s won the game with %d points\n", nm, tot);
	return tot >= GOAL;
}
