#include "Game.h"
#include <iostream>
using namespace std;

bool Game::roll(int& turn, int& total) {
    uniform_int_distribution<int> both(0, 35);
    int n = both(rng), a = n / 6 + 1, b = n % 6 + 1;
    cout << "    You rolled " << a << " and " << b << ". That's ";
    if (n == 0) { cout << "SKUNK\n"; turn = total = 0; return false; }
    if (a == 1 || b == 1) { cout << "0\n"; turn = 0; return false; }
    cout << a + b << "\n";
    turn += a + b;
    return true;
}
bool Game::settle(const string& name, int turn, int& total) {
    total += turn;
    cout << "That's " << turn << " points for your turn\n";
    if (total >= 100) { cout << name << " won the game with " << total << " points\n"; return true; }
    cout << "Total points = " << total << "\n\n";
    return false;
}
void Game::run(int start) {
    int larry = start, curly = start, moe = start, t;
    while (true) {
        cout << "Larry, its your turn\n";
        t = 0;
        roll(t, larry);
        if (settle("Larry", t, larry)) return;
        cout << "Curly, its your turn\n";
        t = 0;
        for (int i = 0; i < 3 && curly + t < 100 && roll(t, curly); i++);
        if (settle("Curly", t, curly)) return;
        cout << "Moe, its your turn\n";
        t = 0;
        while (moe + t <= 100 && roll(t, moe));
        if (settle("Moe", t, moe)) return;
    }
}
