#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

const int GOAL = 100;

int rollDie(int sides = 6);
int rollDice();
void endTurn(wstring name, int points, int total);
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
    wcout << L"    You rolled " << a << L" and " << b << L". That's ";
    if (a == 1 && b == 1) { wcout << L"SKUNK" << endl; return -1; }
    if (a == 1 || b == 1) { wcout << 0 << endl; return 0; }
    wcout << a + b << endl;
    return a + b;
}

void endTurn(wstring name, int points, int total)
{
    wcout << L"That's " << points << L" points for your turn" << endl;
    if (total >= GOAL)
        wcout << name << L" won the game with " << total << L" points" << endl;
    else
        wcout << L"Total points = " << total << endl << endl;
}

void larryTurn(int& total)
{
    wcout << L"Larry, its your turn" << endl;
    int got = rollDice();
    if (got < 0) { total = 0; got = 0; }
    total += got;
    endTurn(L"Larry", got, total);
}

void curlyTurn(int& total)
{
    wcout << L"Curly, its your turn" << endl;
    int points = 0;
    for (int i = 0; i < 3; i++)
    {
        int roll = rollDice();
        if (roll == -1) { total = 0; points = 0; break; }
        if (roll == 0) { points = 0; break; }
        points += roll;
        total += roll;
        if (total >= GOAL) break;
    }
    endTurn(L"Curly", points, total);
}

void moeTurn(int& total)
{
    wcout << L"Moe, its your turn" << endl;
    int sum = 0;
    do
    {
        int value = rollDice();
        if (value == -1) total = 0;
        if (value <= 0) { sum = 0; break; }
        sum += value;
    } while (total + sum < GOAL);
    total += sum;
    endTurn(L"Moe", sum, total);
}
