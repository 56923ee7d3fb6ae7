#include <windows.h>
#include <stdio.h>

const int NUM_DICE = 5;

int howMany(const int dice[], int face)
{
    int n = 0;
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] == face) n++;
    return n;
}

int addUp(const int dice[])
{
    return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
}

int threeOfAKind(int dice[NUM_DICE])
{
    size_t best = 0;
    for (int f = 1; f <= 6; f++)
        best = max(best, howMany(dice, f));
    return best >= 3 ? addUp(dice) : 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 4) return addUp(dice);
    return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    int lo = 6, hi = 1;
    for (int i = 0; i < NUM_DICE; i++) {
        lo = min(lo, dice[i]);
        hi = max(hi, dice[i]);
    }
    BOOL same = lo == hi;
    return same == TRUE ? 50 : 0;
}

int fullHouse(int dice[NUM_DICE])
{
    bool three = false, two = false;
    for (int f = 1; f <= 6; f++) {
        if (howMany(dice, f) == 3) three = true;
        if (howMany(dice, f) == 2) two = true;
    }
    return three && two ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE])
{
    int run = 0;
    for (int f = 1; f <= 6; f++) {
        run = howMany(dice, f) > 0 ? run + 1 : 0;
        if (run == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[NUM_DICE])
{
    for (int f = 2; f <= 5; f++)
        if (howMany(dice, f) != 1) return 0;
    return 40;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return howMany(dice, value) * value;
}

int main()
{
    int d[] = {3, 4, 3, 3, 4};
    printf("%d\n", fullHouse(d));
    system("pause");
}
