//
//  main.cpp
//  Skunk
//
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

enum Result { GOOD, ONE, SKUNK };
Result rollBoth(int &value);
void playTurn(const char *name, int &total, int allowed = 100);
bool announce(const char *name, int total);

int main(int argc, const char * argv[]) {
    srand((unsigned)time(NULL));
    int scores[3] = {};
    while (true) {
        playTurn("Larry", scores[0], 1);
        if (announce("Larry", scores[0])) { return 0; }
        playTurn("Curly", scores[1], 3);
        if (announce("Curly", scores[1])) { return 0; }
        playTurn("Moe", scores[2]);
        if (announce("Moe", scores[2])) { return 0; }
    }
}

Result rollBoth(int &value) {
    int r = rand();
    int a = r % 6 + 1;
    int b = r / 6 % 6 + 1;
    cout << "    You rolled " << a << " and " << b << ". That's ";
    value = 0;
    if (a == 1 && b == 1) { cout << "SKUNK\n"; return SKUNK; }
    if (a == 1 || b == 1) { cout << "0\n"; return ONE; }
    value = a + b;
    cout << value << "\n";
    return GOOD;
}

void playTurn(const char *name, int &total, int allowed) {
    cout << name << ", its your turn\n";
    int points = 0, value;
    for (int n = 1; ; n++) {
        Result r = rollBoth(value);
        points += value;
        if (r == SKUNK) { points = 0; total = 0; break; }
        if (n == allowed) { break; }
        if (r == ONE) { points = 0; break; }
        if (total + points >= 100) { break; }
    }
    total += points;
    cout << "That's " << points << " points for your turn\n";
}

bool announce(const char *name, int total) {
    if (total >= 100) {
        cout << name << " won the game with " << total << " points\n";
        return true;
    }
    cout << "Total points = " << total << "\n\n";
    return false;
}
