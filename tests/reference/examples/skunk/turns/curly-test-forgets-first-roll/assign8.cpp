#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int rollDice(int& total, int sides = 6);
int larry(int& total);
int curly(int& total);
int moe(int& total);

int main()
{
    int total[3] = {0, 0, 0};
    string name[3] = {"Larry", "Curly", "Moe"};
    int i = 0, points;
    srand(time(0));
    while (true)
    {
        cout << name[i] << ", its your turn" << endl;
        if (i == 0) points = larry(total[0]);
        else if (i == 1) points = curly(total[1]);
        else points = moe(total[2]);
        total[i] = total[i] + points;
        cout << "That's " << points << " points for your turn" << endl;
        if (total[i] >= 100) break;
        cout << "Total points = " << total[i] << endl << endl;
        i = (i + 1) % 3;
    }
    cout << name[i] << " won the game with " << total[i] << " points" << endl;
    return 0;
}

int rollDice(int& total, int sides)
{
    int die1 = rand() % sides + 1, die2 = rand() % sides + 1;
    cout << "    You rolled " << die1 << " and " << die2 << ". That's ";
    if (die1 > 1 && die2 > 1) { cout << die1 + die2 << endl; return die1 + die2; }
    if (die1 == die2) { cout << "SKUNK" << endl; total = 0; }
    else cout << "0" << endl;
    return 0;
}

int larry(int& total) { return rollDice(total); }

int curly(int& total)
{
    int first = rollDice(total);
    if (first == 0) return 0;
    if (total + first >= 100) return first;

    int second = rollDice(total);
    if (second == 0) return 0;
    if (total + second >= 100) return first + second;

    int third = rollDice(total);
    if (third == 0) return 0;
    return first + second + third;
}

int moe(int& total)
{
    int all = 0, next;
    do
    {
        next = rollDice(total);
        if (next == 0) return 0;
        all = all + next;
    } while (total + all < 100);
    return all;
}
