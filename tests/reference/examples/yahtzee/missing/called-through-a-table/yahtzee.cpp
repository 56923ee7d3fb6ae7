#include <iostream>
#include <stdlib.h>
using namespace std;

const int NUM_DICE = 5;

int threeOfAKind(int dice[NUM_DICE]);
int fourOfAKind(int dice[NUM_DICE]);
int fiveOfAKind(int dice[NUM_DICE]);
int fullHouse(int dice[NUM_DICE]);
int smallStraight(int dice[NUM_DICE]);
int largeStraight(int dice[NUM_DICE]);
int sumOfValue(int dice[NUM_DICE], int value);

void rollDice(int dice[NUM_DICE])
{
    for(int i = 0; i < NUM_DICE; i++) {
        dice[i] = rand()%6+1;
    }
}

void showDice(int dice[NUM_DICE])
{
    cout << "Your dice: ";
    for(int i = 0; i < NUM_DICE; i++) {
        cout << dice[i] <<  " ";
    }
    cout << "\n";
}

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
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 3) return addUp(dice);
    return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 4) return addUp(dice);
    return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    if (howMany(dice, dice[0]) == 5) return 50;
    return 0;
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

int sumOfValue(int dice[NUM_DICE], int value)
{
    return howMany(dice, value) * value;
}

struct Row { const char *name; int (*score)(int[]); };
Row card[] = {{"3 of a kind", threeOfAKind}, {"Full house", fullHouse}, {"Large", largeStraight}};

int main()
{
    int dice[NUM_DICE];
    rollDice(dice);
    for (Row r : card) cout << r.name << ": " << r.score(dice) << endl;
}
