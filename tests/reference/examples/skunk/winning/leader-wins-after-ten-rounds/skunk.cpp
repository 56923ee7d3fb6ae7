// Each roll goes straight onto the total, and a 1 takes the turn back off.
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

#define WIN 100

int rollDie(int sides = 6);
bool oneRoll(int &total, int &gained);
void playerTurn(char who, int &total);
string nameOf(char who);

int main()
{
    srand(time(0));
    const string order = "LCM";
    int score[3] = {0};
    int winner = -1;
    for (int t = 0; winner < 0; t++)
    {
        int k = t % 3;
        playerTurn(order[k], score[k]);
        if (score[k] >= WIN)
            winner = k;
        else if (t == 29)
        {
            winner = 0;
            if (score[1] > score[winner]) winner = 1;
            if (score[2] > score[winner]) winner = 2;
        }
    }
    cout << nameOf(order[winner]) << " won the game with " << score[winner] << " points" << endl;
    return 0;
}

string nameOf(char who)
{
    if (who == 'L') return "Larry";
    if (who == 'C') return "Curly";
    return "Moe";
}

bool oneRoll(int &total, int &gained)
{
    int r1 = rollDie();
    int r2 = rollDie();
    cout << "   You rolled " << r1 << " and " << r2 << ". That's ";
    if (r1 != 1 && r2 != 1)
    {
        cout << r1 + r2 << endl;
        gained += r1 + r2;
        total += r1 + r2;
        return true;
    }
    if (r1 == r2)
    {
        cout << "SKUNK" << endl;
        total = 0;
    }
    else
    {
        cout << "0" << endl;
        total -= gained;
    }
    gained = 0;
    return false;
}

void playerTurn(char who, int &total)
{
    int gained = 0;
    cout << endl << nameOf(who) << ", its your turn" << endl;
    switch (who)
    {
    case 'L':
        oneRoll(total, gained);
        break;
    case 'C':
        for (int n = 1; n <= 3; n++)
            if (!oneRoll(total, gained) || total >= WIN)
                break;
        break;
    case 'M':
        while (oneRoll(total, gained) && total < WIN)
        {
        }
        break;
    }
    cout << "That's " << gained << " points for your turn" << endl;
    cout << "Total points = " << total << endl;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}
