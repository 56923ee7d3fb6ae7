#include <iostream>
#include <stdlib.h>
#include <algorithm>
#include <string>
#include <regex>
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

// try the dice in every order and look for the run
bool canSpell(int dice[], string run)
{
    string s;
    for (int i = 0; i < NUM_DICE; i++) s += to_string(dice[i]);
    sort(s.begin(), s.end());
    do {
        if (s.find(run) != string::npos) return true;
    } while (next_permutation(s.begin(), s.end()));
    return false;
}

int threeOfAKind(int dice[NUM_DICE])
{
    string s;
    for (int i = 0; i < NUM_DICE; i++) s += to_string(dice[i]);
    return regex_search(s, regex(R"(([1-6]).*\1.*\1)")) ? addUp(dice) : 0;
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
    return canSpell(dice, "1234") || canSpell(dice, "2345") || canSpell(dice, "3456") ? 30 : 0;
}

int largeStraight(int dice[NUM_DICE])
{
    return canSpell(dice, "12345") || canSpell(dice, "23456") ? 40 : 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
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
