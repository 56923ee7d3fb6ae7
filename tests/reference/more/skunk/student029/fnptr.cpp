#include <cstdio>
#include <cstdlib>
#include <ctime>

typedef bool (*Policy)(int n, int wouldHave);
bool chicken(int, int);
bool daring(int, int);
bool wild(int, int);
int  pip(double sides = 6.0);
void round_for(const char *who, Policy more, int &have);

int main()
{
    const char *who[] = { "Larry", "Curly", "Moe" };
    Policy how[] = { chicken, daring, wild };
    int have[] = { 0, 0, 0 }, k = -1;
    srand(time(0));
    do {
        k = (k + 1) % 3;
        round_for(who[k], how[k], have[k]);
        printf("Total points = %d\n\n", have[k]);
    } while (have[k] < 100);
    printf("%s won the game with %d points\n", who[k], have[k]);
}

bool chicken(int, int)    { return false; }
bool daring(int n, int w) { return n < 3 && w <= 100; }
bool wild(int, int w)     { return w < 100; }
int  pip(double sides)    { return 1 + (int)(rand() / (RAND_MAX + 1.0) * sides); }

void round_for(const char *who, Policy more, int &have)
{
    int n = 0, pot = 0;
    printf("%s, its your turn\n", who);
    do {
        int a = pip(), b = pip();
        printf("    You rolled %d and %d. That's ", a, b);
        if      (a + b == 2)     { puts("SKUNK"); pot = have = 0; }
        else if (a < 2 || b < 2) { puts("0"); pot = 0; }
        else                     { printf("%d\n", a + b); pot += a + b; }
    } while (pot && more(++n, have + pot));
    have += pot;
    printf("That's %d points for your turn\n", pot);
}
