// Assignment 8 - The Dice Game Revisited
#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

const int GOAL = 100;

struct Player
{
    string name;
    int maxRolls, total, turns, rolls, skunks, busts, best, last, die1, die2;
};

int rollDie(int sides = 6);
void takeTurn(Player &me);
void showRoll(int d1, int d2, int n);

int main()
{
    srand(time(0));
    Player p[3] = {{"Larry", 1}, {"Curly", 3}, {"Moe", 1000}};
    int who = 0, round = 1;
    string history;
    while (true)
    {
        Player &me = p[who];
        takeTurn(me);
        if (me.total >= GOAL)
            break;
        cout << "Total points = " << me.total;
        cout << endl;
        history += "Round " + to_string(round) + ": " + me.name + " scored " + to_string(me.last) + ", total " + to_string(me.total) + "\n";
        cout << endl;
        who = (who + 1) % 3;
        if (who == 0)
        {
            round++;
        }
    }
    cout << p[who].name << " won the game with " << p[who].total << " points" << endl;
    cout << "\nHow we got here:" << endl;
    cout << history;
    return 0;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}

void showRoll(int d1, int d2, int n)
{
    string value = to_string(d1 + d2);
    if (d1 == 1 && d2 == 1)
        value = "SKUNK";
    else if (d1 == 1 || d2 == 1)
        value = "0";
    cout << "    You rolled " << d1 << " and " << d2 << ". That's " << value;
}

void takeTurn(Player &me)
{
    int points = 0, n = 0, d1, d2;
    bool one = false;
    me.turns++;
    cout << me.name << ", its your turn";
    cout << endl;
    do
    {
        d1 = rollDie();
        d2 = rollDie();
        n++;
        me.rolls++;
        showRoll(d1, d2, n);
        one = (d1 == 1 || d2 == 1);
        if (!one)
            points += d1 + d2;
        cout << endl;
    } while (!one && n < me.maxRolls && me.total + points < GOAL);
    if (d1 == 1 && d2 == 1)
    {
        me.skunks++;
        me.total = 0;
    }
    else if (one)
        me.busts++;
    if (one)
        points = 0;
    me.total += points;
    cout << "That's " << points << " points for your turn";
    cout << endl;
    if (points > me.best)
        me.best = points;
    me.last = points;
    me.die1 = d1;
    me.die2 = d2;
}
