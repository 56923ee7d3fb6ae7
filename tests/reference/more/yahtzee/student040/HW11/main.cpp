#include <iostream>
#include <cassert>

using namespace std;

int dice[5];   // the dice on the table

int tally(int roll[], int pip)
{
    int t = 0;
    for (int w = 0; w < 5; w++) t = t + (roll[w] == pip ? 1 : 0);
    return t;
}

int threeOfAKind(int roll[])
{
    for (int pip = 1; pip <= 6; pip++)
        if (tally(roll, pip) >= 3) return roll[0] + roll[1] + roll[2] + roll[3] + roll[4];
    return 0;
}

int fourOfAKind(int roll[])
{
    for (int pip = 1; pip <= 6; pip++)
        if (tally(roll, pip) >= 4) return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
    return 0;
}

int fiveOfAKind(int roll[])
{
    return tally(roll, roll[1]) == 5 ? 50 : 0;
}

int fullHouse(int roll[])
{
    int odd = 0;
    for (int w = 1; w < 5; w++) if (roll[w] != roll[0]) odd = roll[w];
    return tally(roll, roll[0]) * tally(roll, odd) == 6 ? 25 : 0;
}

int smallStraight(int roll[])
{
    int streak = 0;
    for (int pip = 1; pip <= 6; pip++)
    {
        assert(tally(roll, pip) < 4);   // cant be a straight
        if (tally(roll, pip) == 0) streak = 0;
        else if (++streak == 4) return 30;
    }
    return 0;
}

int largeStraight(int roll[])
{
    for (int pip = 2; pip <= 5; pip++) if (tally(roll, pip) != 1) return 0;
    return 40;
}

int sumOfValue(int roll[], int value)
{
    return tally(roll, value) * value;
}

int main()
{
    for (int w = 0; w < 5; w++) dice[w] = rand() % 6 + 1;
    cout << fourOfAKind(dice) << " " << smallStraight(dice) << endl;
    return 0;
}
