#include <iostream>
using namespace std;
const int NUM_DICE = 5;

int sumOfValue(int dice[NUM_DICE], int value)
{
    int total = 0;
    for (int die = 0; die < NUM_DICE; die++)
    {
        if (dice[die] == value) { total += dice[die]; }
    }
    return total;
}
int howMany(int dice[NUM_DICE], int value) { return sumOfValue(dice, value) / value; }

int threeOfAKind(int dice[NUM_DICE])
{
    int total = 0;
    bool yes = false;
    for (int die = 0; die < NUM_DICE; die++)
    {
        total += dice[die];
        if (howMany(dice, dice[die]) >= 3) { yes = true; }
    }
    return yes * total;
}
int fourOfAKind(int dice[NUM_DICE])
{
    static int seen[7];   // static so it starts at zero
    for (int die = 0; die < NUM_DICE; die++)
    {
        seen[dice[die]]++;
        if (seen[dice[die]] >= 4) { return threeOfAKind(dice); }
    }
    return 0;
}
int fiveOfAKind(int dice[NUM_DICE]) { return (howMany(dice, dice[0]) == 5) * 50; }
int fullHouse(int dice[NUM_DICE])
{
    bool two = false, three = false;
    for (int v = 1; v <= 6; v++)
    {
        switch (howMany(dice, v))
        {
            case 2: two = true; break;
            case 3: three = true; break;
        }
    }
    return (two && three) * 25;
}
int smallStraight(int dice[NUM_DICE])
{
    int row = 0;
    for (int v = 1; v <= 6 && row < 4; v++) { row = howMany(dice, v) ? row + 1 : 0; }
    return (row == 4) * 30;
}
int largeStraight(int dice[NUM_DICE])
{
    int row = 0;
    for (int v = 1; v <= 6 && row < 5; v++) { row = howMany(dice, v) ? row + 1 : 0; }
    return (row == 5) * 40;
}
int main()
{
    int test[NUM_DICE] = {2, 2, 2, 2, 6};
    cout << fourOfAKind(test) << " should be 14\n";
}
