#include <iostream>
#include <stdlib.h>
#include <string>
using namespace std;

const int NUM_DICE = 5;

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

void drawDice(int dice[])
{
    const string art[6][3] = {
        {"     ", "  o  ", "     "}, {"o    ", "     ", "    o"}, {"o    ", "  o  ", "    o"},
        {"o   o", "     ", "o   o"}, {"o   o", "  o  ", "o   o"}, {"o   o", "o   o", "o   o"}};
    cout << string(50, '\n') << string(79, '=') << endl;   // clear the screen
    for (int row = -1; row <= 3; row++) {
        for (int i = 0; i < NUM_DICE; i++)
            cout << (row < 0 || row == 3 ? "+-------+  " : "| " + art[dice[i] - 1][row] + " |  ");
        cout << endl;
    }
    cout << string(79, '=') << endl;
    cerr << "[debug] total is " << addUp(dice) << endl;
}

int threeOfAKind(int dice[NUM_DICE])
{
    drawDice(dice);
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 3) return addUp(dice);
    return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    drawDice(dice);
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 4) return addUp(dice);
    return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    drawDice(dice);
    if (howMany(dice, dice[0]) == 5) return 50;
    return 0;
}

int fullHouse(int dice[NUM_DICE])
{
    drawDice(dice);
    bool three = false, two = false;
    for (int f = 1; f <= 6; f++) {
        if (howMany(dice, f) == 3) three = true;
        if (howMany(dice, f) == 2) two = true;
    }
    return three && two ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE])
{
    drawDice(dice);
    int run = 0;
    for (int f = 1; f <= 6; f++) {
        run = howMany(dice, f) > 0 ? run + 1 : 0;
        if (run == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[NUM_DICE])
{
    drawDice(dice);
    for (int f = 2; f <= 5; f++)
        if (howMany(dice, f) != 1) return 0;
    return 40;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    drawDice(dice);
    return howMany(dice, value) * value;
}

int main()
{
    srand(time(NULL));
    int dice[NUM_DICE];
    for(int i = 0; i < 20; i++) {
        rollDice(dice);
        showDice(dice);
        cout << "three of a kind: " << threeOfAKind(dice) << "\n";
        cout << "four of a kind: " << fourOfAKind(dice) << "\n";
        cout << "five of a kind: " << fiveOfAKind(dice) << "\n";
        cout << "full house: " << fullHouse(dice) << "\n";
        cout << "small straight: " << smallStraight(dice) << "\n";
        cout << "large straight: " << largeStraight(dice) << "\n";
        cout << "sum of value: " << sumOfValue(dice, 4) << "\n";
    }
    return 0;
}
