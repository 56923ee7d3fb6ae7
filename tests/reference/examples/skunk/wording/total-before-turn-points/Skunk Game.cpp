#include <iostream>
#include <sstream>
#include <cstdlib>
#include <ctime>
using namespace std;

string describe(int first, int second);
int nextFace(int lowest = 1);
void runTurn(string name, int tries, int& total);

int main()
{
    srand(time(0));
    const string names[] = { "Larry", "Curly", "Moe" };
    const int tries[] = { 1, 3, 64 };
    int totals[] = { 0, 0, 0 };
    int up = 0;
    for (runTurn(names[0], 1, totals[0]); totals[up] < 100; runTurn(names[up], tries[up], totals[up]))
        up = (up + 1) % 3;
    cout << names[up] << " won the game with " << totals[up] << " points" << endl;
}

string describe(int first, int second)
{
    ostringstream s;
    s << "    You rolled " << first << " and " << second << ". That’s ";
    if (first + second == 2) s << "SKUNK";
    else s << (first == 1 || second == 1 ? 0 : first + second);
    return s.str();
}

int nextFace(int lowest) { return lowest + rand() % 6; }

void runTurn(string name, int tries, int& total)
{
    cout << endl << name << ", it’s your turn" << endl;
    int points = 0;
    while (tries-- > 0 && total + points < 100)
    {
        int first = nextFace(), second = nextFace();
        cout << describe(first, second) << endl;
        if (first + second == 2) total = 0;
        if (first == 1 || second == 1) { points = 0; break; }
        points += first + second;
    }
    total += points;
    cout << "Total points = " << total << endl;
    cout << "That’s " << points << " points for your turn" << endl;
}
