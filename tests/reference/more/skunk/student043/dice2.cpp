#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int r(int &t);
void a(string n, int &t, int k = 1);
void b(int &t);
int main() {
    srand(time(0));
    int x = 0, y = 0, z = 0;
    while (1) {
        a("Larry", x);
        if (x >= 100) { cout << "Larry won the game with " << x << " points\n"; break; }
        a("Curly", y, 3);
        if (y >= 100) { cout << "Curly won the game with " << y << " points\n"; break; }
        b(z);
        if (z >= 100) break;
    }
}
int r(int &t) {
    int i = rand() % 6, j = rand() % 6;
    i++; j++;
    cout << "    You rolled " << i << " and " << j << ". That's ";
    if (i + j < 3) { t = 0; cout << "SKUNK\n"; return 0; }
    int v = i < 2 || j < 2 ? 0 : i + j;
    cout << v << "\n";
    return v;
}
void a(string n, int &t, int k) {
    cout << n << ", its your turn\n";
    int s = 0;
    while (k-- && s + t < 100) {
        int v = r(t);
        if (v) s += v; else s = k = 0;
    }
    t += s;
    cout << "That's " << s << " points for your turn\nTotal points = " << t << "\n\n";
}
void b(int &t) {
    cout << "Moe, its your turn\n";
    int s = 0;
    while (s + t < 100) {
        int v = r(t);
        if (!v) { s = 0; break; }
        s += v;
    }
    t += s;
    cout << "That's " << s << " points for your turn\nTotal points = " << t << "\n\n";
}
