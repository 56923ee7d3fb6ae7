#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

class Stooge {
public:
    static const int GOAL = 100;
    static constexpr int SIDES = 6;
    Stooge(const char *n, int r = 50) : name(n), rolls(r) {}
    bool operator()() {
        cout << name << ", its your turn\n";
        int t = 0;
        for (int k = 0; k < rolls && total + t < GOAL; ++k) {
            int a = 1 + rand() % SIDES, b = 1 + rand() % SIDES;
            bool bust = a == 1 or b == 1;
            cout << "  You rolled " << a << " and " << b << ". That's " << (a + b == 2 ? "SKUNK" : to_string(bust ? 0 : a + b)) << '\n';
            if (a + b == 2) total = 0;
            if (bust) { t = 0; break; }
            t += a + b;
        }
        total += t;
        cout << "That's " << t << " points for your turn\n";
        return total >= GOAL;
    }
    string name;
    int rolls, total = 0;
};
ostream &operator<<(ostream &, const Stooge &);

int main() {
    srand(time(nullptr));
    Stooge s[] = {{"Larry", 1}, {"Curly", 3}, {"Moe"}};
    int i = 0;
    for (; !s[i](); i = (i + 1) % 3) cout << "Total points = " << s[i].total << "\n\n";
    cout << s[i];
}

ostream &operator<<(ostream &o, const Stooge &s) { return o << s.name << " won the game with " << s.total << " points\n"; }
