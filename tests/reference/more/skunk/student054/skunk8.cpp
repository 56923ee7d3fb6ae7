#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int WINNING_SCORE = 100;   // global constant

int getRoll(int sides = 6);
int doRolls(int &total, int count);
void finishTurn(string name, int &total, int points);

int main()
{
    int larry = 0, curly = 0, moe = 0;
    srand(time(0));
    do
    {
        cout << "Larry, its your turn\n";
        finishTurn("Larry", larry, doRolls(larry, 1));
        if (larry >= WINNING_SCORE) break;
        cout << "Curly, its your turn\n";
        finishTurn("Curly", curly, doRolls(curly, 3));
        if (curly >= WINNING_SCORE) break;
        cout << "Moe, its your turn\n";
        int moeAndCurly = 0, points = 0, r;
        do
        {
            r = doRolls(moe, 1);
            points = r == 0 ? 0 : points + r;
            moeAndCurly = curly + points;
        } while (r != 0 && moeAndCurly < WINNING_SCORE && moe + points < WINNING_SCORE);
        finishTurn("Moe", moe, points);
    } while (moe < WINNING_SCORE);
}

int getRoll(int sides) { return (rand() % sides) + 1; }

int doRolls(int &total, int count)
{
    int points = 0;
    do
    {
        int one = getRoll(), two = getRoll();
        cout << "    You rolled " << one << " and " << two << ". That's ";
        if (one == 1 && two == 1) { total = 0; cout << "SKUNK\n"; return 0; }
        else if (one == 1 || two == 1) { cout << "0\n"; return 0; }
        cout << one + two << "\n";
        points += one + two;
    } while (--count > 0 && total + points < WINNING_SCORE);
    return points;
}

void finishTurn(string name, int &total, int points)
{
    total += points;
    cout << "That's " << points << " points for your turn\n";
    if (total >= WINNING_SCORE) cout << name << " won the game with " << total << " points\n";
    else cout << "Total points = " << total << "\n\n";
}
