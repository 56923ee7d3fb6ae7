#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int main() {
    srand(time(0));
    auto die = [](int sides = 6) { return rand() % sides + 1; };
    auto turn = [&](string name, int &total, int most = 100) {
        cout << name << ", its your turn\n";
        int t = 0;
        while (most-- > 0 && total + t < 100) {
            int a = die(), b = die();
            cout << "    You rolled " << a << " and " << b << ". That's ";
            if (a + b == 2) { cout << "SKUNK\n"; total = t = 0; break; }
            if (a == 1 || b == 1) { cout << "0\n"; t = 0; break; }
            cout << a + b << "\n";
            t += a + b;
        }
        total += t;
        cout << "That's " << t << " points for your turn\n";
        if (total < 100) cout << "Total points = " << total << "\n\n";
        else cout << name << " won the game with " << total << " points\n";
        return total >= 100;
    };
    int l = 0, c = 0, m = 0;
    while (!turn("Larry", l, 1) && !turn("Curly", c, 3) && !turn("Moe", m)) {}
}
