// table driven: no if statements needed for the scoring
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

const int VALUE[6][6] = {
    {-1, 0, 0, 0,  0,  0},
    { 0, 4, 5, 6,  7,  8},
    { 0, 5, 6, 7,  8,  9},
    { 0, 6, 7, 8,  9, 10},
    { 0, 7, 8, 9, 10, 11},
    { 0, 8, 9, 10, 12, 12}};

int index6();
int lookupRoll();
bool oneTurn(const string& name, int& total, int most = 40);

int main() {
    srand(time(0));
    int a = 0, b = 0, c = 0;
    while (oneTurn("Larry", a, 1) && oneTurn("Curly", b, 3) && oneTurn("Moe", c)) { }
}

int index6() { return (rand() >> 4) % 6; }

int lookupRoll() {
    int row = index6(), col = index6(), v = VALUE[row][col];
    cout << "    You rolled " << row + 1 << " and " << col + 1 << ". That's " << (v < 0 ? "SKUNK" : to_string(v)) << endl;
    return v;
}

bool oneTurn(const string& name, int& total, int most) {
    cout << name << ", its your turn" << endl;
    int t = 0, v = 1;
    while (v > 0 && most-- > 0 && total + t < 100) {
        v = lookupRoll();
        t = v > 0 ? t + v : 0;
    }
    total = v < 0 ? 0 : total + t;
    cout << "That's " << t << " points for your turn" << endl;
    if (total < 100) { cout << "Total points = " << total << endl << endl; return true; }
    cout << name << " won the game with " << total << " points" << endl;
    return false;
}
