#include <iostream>
#include <stdlib.h>
using namespace std;

const int NUM_DICE = 5;

int copies(int dice[NUM_DICE], int of)
{
    int c = 0;
    for(int i = NUM_DICE; i--; ) {
        if(dice[i] == of) c++;
    }
    return c;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return copies(dice, value) * value;
}

int threeOfAKind(int dice[NUM_DICE])
{
    int sum = 0, top = 0;
    for(int i = NUM_DICE; i--; ) {
        sum += dice[i];
        top = max(top, copies(dice, dice[i]));
    }
    return top < 3 ? 0 : sum;
}

int fourOfAKind(int dice[NUM_DICE])
{
    return copies(dice, dice[3]) < 4 && copies(dice, dice[4]) < 4 ? 0 : threeOfAKind(dice);
}

int fiveOfAKind(int dice[NUM_DICE])
{
    return copies(dice, dice[2]) < 5 ? 0 : 50;
}

int fullHouse(int dice[NUM_DICE])
{
    for(int i = NUM_DICE; i--; ) {
        if(copies(dice, dice[i]) / 2 != 1) return 0;
    }
    return 25;
}

/* couldnt get this to work
int smallStraight(int dice[NUM_DICE])
{
    if(dice == 1234 || dice == 2345 || dice == 3456) return 30;
    return 0;
}
*/

int largeStraight(int dice[NUM_DICE])
{
    int product = 1;
    for(int i = NUM_DICE; i--; ) {
        if(copies(dice, dice[i]) > 1) return 0;
        product *= dice[i];
    }
    return product == 120 || product == 720 ? 40 : 0;
}

int main()
{
    int dice[NUM_DICE] = { 1, 2, 3, 4, 5 };
    cout << "Three of a kind: " << threeOfAKind(dice) << "\n";
    cout << "Small straight:  " << smallStraight(dice) << "\n";
    cout << "Large straight:  " << largeStraight(dice) << "\n";
}
