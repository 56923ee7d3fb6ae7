#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Guy { string name = "nobody"; int points = 0; };   // default values

template <int Sides> int roll();
bool go(Guy &g);            // the default version
bool go(Guy &g, int rolls);

int main()
{
    srand(time(0));
    Guy a, b, c;
    a.name = "Larry"; b.name = "Curly"; c.name = "Moe";
    while (go(a) == false && go(b, 3) == false && go(c, 1000) == false)
        cout << "- - - - - - - - - - - -\n\n";
}

template <int Sides> int roll() { return rand() % Sides + 1; }

bool go(Guy &g) { return go(g, 1); }

bool go(Guy &g, int rolls)
{
    int n = 0;
    cout << g.name << ", its your turn\n";
    while (rolls >= 1 && g.points + n <= 99)
    {
        int i = roll<6>(), j = roll<6>();
        cout << "    You rolled " << i << " and " << j << ". That's ";
        if (i >= 2 && j >= 2) { n += i + j; rolls -= 1; cout << i + j << "\n"; continue; }
        n = 0; rolls = 0;
        if (i == j) { g.points = 0; cout << "SKUNK\n"; } else cout << "0\n";
    }
    g.points += n;
    cout << "That's " << n << " points for your turn\n";
    if (g.points <= 99) { cout << "Total points = " << g.points << "\n\n"; return false; }
    cout << g.name << " won the game with " << g.points << " points\n";
    return true;
}
