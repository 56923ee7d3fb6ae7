#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

const int GOAL = 100;

int rollDie(int sides = 6);
int rollDice();
void endTurn(string name, int points, int total);
void larryTurn(int& total);
void curlyTurn(int& total);
void moeTurn(int& total);

int main()
{
    srand(time(0));
    int larry = 0, curly = 0, moe = 0;
    while (true)
    {
        larryTurn(larry);
        if (larry >= GOAL) break;
        curlyTurn(curly);
        if (curly >= GOAL) break;
        moeTurn(moe);
        if (moe >= GOAL) break;
    }
    return 0;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}

// gives back -1 for a skunk, 0 for one 1, otherwise the sum
int rollDice()
{
    int a = rollDie();
    int b = rollDie();
    cout << "You rolled" << a << "and" << b << ".Thats";
    if (a == 1 && b == 1) { cout << "SKUNK" << endl; return -1; }
    if (a == 1 || b == 1) { cout << 0 << endl; return 0; }
    cout << a + b << endl;
    return a + b;
}

void endTurn(string name, int points, int total)
{
    cout << "Thats" << points << "points for your turn" << endl;
    if (total >= GOAL)
        cout << name << "won the game with" << total << "points" << endl;
    else
        cout << "Total points=" << total << endl << endl;
}

void larryTurn(int& total)
{
    cout << "Larry, its your turn" << endl;
    int got = rollDice();
    if (got < 0) { total = 0; got = 0; }
    total += got;
    endTurn("Larry", got, total);
}

void curlyTurn(int& total)
{
    cout << "Curly, its your turn" << endl;
    int points = 0;
    for (int i = 0; i < 3; i++)
    {
        int roll = rollDice();
        if (roll == -1) { total = 0; points = 0; break; }
        if (roll == 0) { points = 0; break; }
        points += roll;
        if (total + points >= GOAL) break;
    }
    total += points;
    endTurn("Curly", points, total);
}

void moeTurn(int& total)
{
    cout << "Moe, its your turn" << endl;
    int sum = 0;
    do
    {
        int value = rollDice();
        if (value == -1) total = 0;
        if (value <= 0) { sum = 0; break; }
        sum += value;
    } while (total + sum < GOAL);
    total += sum;
    endTurn("Moe", sum, total);
}
