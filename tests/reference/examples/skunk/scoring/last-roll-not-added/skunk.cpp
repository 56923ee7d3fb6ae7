// Assignment 8 - one function for each player
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int rollDie(int sides = 6);
void showRoll(int a, int b, int value);
void showSkunk();
void endTurn(string name, int points, int &total);
void larryTurn(int &total);
void curlyTurn(int &total);
void moeTurn(int &total);

int main()
{
    srand(time(0));
    int larry = 0, curly = 0, moe = 0;
    while (true)
    {
        larryTurn(larry);
        if (larry >= 100) break;
        curlyTurn(curly);
        if (curly >= 100) break;
        moeTurn(moe);
        if (moe >= 100) break;
    }
    return 0;
}

void showRoll(int a, int b, int value)
{
    cout << "    You rolled " << a << " and " << b << ". That's " << value << endl;
}

void showSkunk()
{
    cout << "    You rolled 1 and 1. That's SKUNK" << endl;
}

void endTurn(string name, int points, int &total)
{
    cout << "That's " << points << " points for your turn" << endl;
    if (total >= 100)
        cout << name << " won the game with " << total << " points" << endl;
    else
        cout << "Total points = " << total << endl << endl;
}

void larryTurn(int &total)
{
    int points = 0;
    cout << "Larry, its your turn" << endl;
    int d1 = rollDie();
    int d2 = rollDie();
    if (d1 == 1 && d2 == 1)
    {
        showSkunk();
        total = 0;
    }
    else if (d1 == 1 || d2 == 1)
    {
        showRoll(d1, d2, 0);
    }
    else
    {
        points = d1 + d2;
        showRoll(d1, d2, points);
    }
    total += points;
    endTurn("Larry", points, total);
}

void curlyTurn(int &total)
{
    int points = 0;
    cout << "Curly, its your turn" << endl;
    for (int i = 0; i < 3; i++)
    {
        int d1 = rollDie();
        int d2 = rollDie();
        if (d1 == 1 && d2 == 1)
        {
            showSkunk();
            points = 0;
            total = 0;
            break;
        }
        if (d1 == 1 || d2 == 1)
        {
            showRoll(d1, d2, 0);
            points = 0;
            break;
        }
        showRoll(d1, d2, d1 + d2);
        if (total + points + d1 + d2 >= 100) break;
        points += d1 + d2;
    }
    total += points;
    endTurn("Curly", points, total);
}

void moeTurn(int &total)
{
    int points = 0;
    cout << "Moe, its your turn" << endl;
    while (total + points < 100)
    {
        int d1 = rollDie();
        int d2 = rollDie();
        if (d1 == 1 && d2 == 1)
        {
            showSkunk();
            points = 0;
            total = 0;
            break;
        }
        if (d1 == 1 || d2 == 1)
        {
            showRoll(d1, d2, 0);
            points = 0;
            break;
        }
        showRoll(d1, d2, d1 + d2);
        points += d1 + d2;
    }
    total += points;
    endTurn("Moe", points, total);
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}
