#include <stdlib.h>
#include <stdio.h>
static void order(int a[], int n);
static int top(int a[], int n);
int twice(int x) { return x * 2 + 7; }
int unusedHelper(int x) { while (x > 3) x = twice(x) / 5; return x; }

static void order(int a[], int n)
{
	int p, k, t;
	p = 0;
	while (n > p)
	{
		k = 0;
		while (k + 1 < n - p)
		{
			if (a[k + 1] < a[k]) { t = a[k]; a[k] = a[k + 1]; a[k + 1] = t; }
			k = k + 1;
		}
		++p;
	}
}
static int top(int a[], int n)
{
	int m = a[0], junk = 41;
	int k = 1;
	int moreJunk = junk * 2;
	while (k < n) { if (a[k] > m) { m = a[k]; } junk++; k += 1; }
	return m;
	m = m - 1;
}
int main(void)
{
	int a[100];
	int n = 0;
	int s = 0;
	for (; scanf(" %d", &a[n]) == 1; n++) s = s + a[n];
	if (0) { puts("never"); }
	order(a, n);
	printf("The top one is %d\n", top(a, n));
	printf("middle %d and average %d\n", a[n / 2], s / n);
	return 0;
}
