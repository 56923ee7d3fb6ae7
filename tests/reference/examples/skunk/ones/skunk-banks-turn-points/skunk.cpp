// Assignment 8 - The Dice Game Revisited
#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

const int GOAL = 100;

int rollDie(int sides = 6);
void showRoll(int d1, int d2);
void larryTurn(int &total);
void curlyTurn(int &total);
void moeTurn(int &total);
bool gameOver(string name, int total);

int main()
{
    srand(time(0));
    int larry = 0, curly = 0, moe = 0;
    while (true)
    {
        larryTurn(larry);
        if (gameOver("Larry", larry)) break;
        curlyTurn(curly);
        if (gameOver("Curly", curly)) break;
        moeTurn(moe);
        if (gameOver("Moe", moe)) break;
    }
    return 0;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}

void showRoll(int d1, int d2)
{
    cout << "    You rolled " << d1 << " and " << d2 << ". That's ";
    if (d1 == 1 && d2 == 1) cout << "SKUNK" << endl;
    else if (d1 == 1 || d2 == 1) cout << 0 << endl;
    else cout << d1 + d2 << endl;
}

void larryTurn(int &total)
{
    int points = 0;
    cout << "Larry, its your turn" << endl;
    int d1 = rollDie(), d2 = rollDie();
    showRoll(d1, d2);
    if (d1 == 1 && d2 == 1)
        total = 0;
    else if (d1 != 1 && d2 != 1)
        points = d1 + d2;
    total += points;
    cout << "That's " << points << " points for your turn" << endl;
}

void curlyTurn(int &total)
{
    int points = 0;
    cout << "Curly, its your turn" << endl;
    for (int i = 0; i < 3; i++)
    {
        int d1 = rollDie(), d2 = rollDie();
        showRoll(d1, d2);
        if (d1 == 1 && d2 == 1) { total = 0; points = 0; break; }
        if (d1 == 1 || d2 == 1) { points = 0; break; }
        points += d1 + d2;
        if (total + points >= GOAL) break;
    }
    total += points;
    cout << "That's " << points << " points for your turn" << endl;
}

void moeTurn(int &total)
{
    int points = 0;
    bool done = false;
    cout << "Moe, its your turn" << endl;
    while (done == false)
    {
        int d1 = rollDie(), d2 = rollDie();
        showRoll(d1, d2);
        if (d1 == 1 && d2 == 1) { total = 0; done = true; }
        else if (d1 == 1 || d2 == 1) { points = 0; done = true; }
        else
        {
            points += d1 + d2;
            if (total + points >= GOAL) { done = true; }
        }
    }
    total += points;
    cout << "That's " << points << " points for your turn" << endl;
}

bool gameOver(string name, int total)
{
    if (total >= GOAL)
    {
        cout << name << " won the game with " << total << " points" << endl;
        return true;
    }
    cout << "Total points = " << total << endl << endl;
    return false;
}
