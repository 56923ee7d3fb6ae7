#include <iostream>
#include <cmath>
#include <cstdlib>
#include <ctime>
using namespace std;

int dice(int sides = 6)
{
    double f = (double) rand() / RAND_MAX;
    return (int) round(f * sides) + 1;
}

bool one_roll(int &turn, int &total)
{
    int m = dice(), n = dice();
    cout << "    You rolled " << m << " and " << n << ". That's ";
    if (m != 1 && n != 1) { turn += m + n; cout << m + n << endl; return true; }
    turn = 0;
    if (m == n) { total = 0; cout << "SKUNK" << endl; }
    else cout << "0" << endl;
    return false;
}

bool one_turn(string name, int &total, int cap)
{
    int turn = 0;
    cout << name << ", its your turn" << endl;
    while (one_roll(turn, total) && --cap != 0 && turn + total < 100) {}
    total += turn;
    cout << "That's " << turn << " points for your turn" << endl;
    if (total < 100) cout << "Total points = " << total << endl << endl;
    else cout << name << " won the game with " << total << " points" << endl;
    return total < 100;
}

int main()
{
    int l = 0, c = 0, m = 0;
    srand(time(0));
    while (one_turn("Larry", l, 1) && one_turn("Curly", c, 3) && one_turn("Moe", m, 0)) {}
}
