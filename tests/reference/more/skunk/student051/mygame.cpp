#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int cube(int s = 6);
void round1(string p, int n, int &bank);
bool champ(string p, int bank);

int main()
{
    srand(time(0));
    int l = 0, c = 0, m = 0;
    while (true)
    {
        round1("Larry", 1, l); if (champ("Larry", l)) break;
        round1("Curly", 2, c); if (champ("Curly", c)) break;
        round1("Moe", 99, m);  if (champ("Moe", m)) break;
    }
}
int cube(int s) { return rand() % s + 1; }
void round1(string p, int n, int &bank)
{
    cout << "Now playing: " << p << endl;
    int t = 0;
    for (int i = 0; i < n && t + bank < 100; i++)
    {
        int a = cube(), b = cube();
        cout << "  Dice: " << a << ", " << b << " -> ";
        if (a + b == 2) { cout << "SKUNK" << endl; t = bank = 0; break; }
        if (a == 1 || b == 1) { cout << 0 << endl; t = 0; break; }
        cout << a + b << endl;
        t += a + b;
    }
    bank += t;
    cout << "Turn score: " << t << endl;
}
bool champ(string p, int bank)
{
    if (bank >= 100) { cout << p << " wins with " << bank << "!" << endl; return true; }
    cout << "Overall score: " << bank << endl << endl;
    return false;
}
