#include "../include/Stooge.hpp"
#include <cstdlib>
#include <iostream>
using std::cout;
bool Stooge::play(int goal)
{
    cout << name_ << ", its your turn\n";
    int held = 0;
    for (int n = 1;; ++n) {
        int x = 1 + std::rand() / (RAND_MAX / 6 + 1);
        int y = 1 + std::rand() / (RAND_MAX / 6 + 1);
        cout << "    You rolled " << x << " and " << y << ". That's ";
        if (x * y == 1) { cout << "SKUNK\n"; held = bank_ = 0; break; }
        if (x == 1 or y == 1) { cout << "0\n"; held = 0; break; }
        cout << x + y << "\n";
        held += x + y;
        if (bank_ + held >= goal or not again(n)) break;
    }
    bank_ += held;
    cout << "That's " << held << " points for your turn\n";
    if (bank_ < goal) { cout << "Total points = " << bank_ << "\n\n"; return false; }
    cout << name_ << " won the game with " << bank_ << " points\n";
    return true;
}
