#include <iostream>
#include <cstdlib>
using namespace std;

// Assignment 8: skunk. Next up is Yahtzee (threeOfAKind, fullHouse, ...)
int rollDice() { return rand() % 6 + 1; }

void larryTurn(int &total)
{
    int points = 0;
    for (int r = 0; r < 1 && total + points < 100; r++) {
        int a = rollDice(), b = rollDice();
        cout << "Larry rolls " << a << " and " << b << endl;
        if (a == 1 && b == 1) { cout << "SKUNK" << endl; total = 0; return; }
        if (a == 1 || b == 1) return;
        points += a + b;
    }
    total += points;
}

void curlyTurn(int &total)
{
    int points = 0;
    for (int r = 0; r < 3 && total + points < 100; r++) {
        int a = rollDice(), b = rollDice();
        cout << "Curly rolls " << a << " and " << b << endl;
        if (a == 1 && b == 1) { cout << "SKUNK" << endl; total = 0; return; }
        if (a == 1 || b == 1) return;
        points += a + b;
    }
    total += points;
}

void moeTurn(int &total)
{
    int points = 0;
    for (int r = 0; r < 25 && total + points < 100; r++) {
        int a = rollDice(), b = rollDice();
        cout << "Moe rolls " << a << " and " << b << endl;
        if (a == 1 && b == 1) { cout << "SKUNK" << endl; total = 0; return; }
        if (a == 1 || b == 1) return;
        points += a + b;
    }
    total += points;
}

int main()
{
    int l = 0, c = 0, m = 0;
    for (int t = 0; t < 200 && l < 100 && c < 100 && m < 100; t++) {
        larryTurn(l); curlyTurn(c); moeTurn(m);
    }
}
