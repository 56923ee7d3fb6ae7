#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <thread>
using namespace std;

void type(const string &text, int ms = 15);   // like an old RPG
int tumble();
void act(string hero, int &xp, int stamina);

int main()
{
    srand(time(0));
    int xp[3] = {0, 0, 0};
    string party[3] = {"Larry", "Curly", "Moe"};
    int stamina[3] = {1, 3, 9999};
    type("Loading...\n", 200);
    for (int t = 0; true; t++)
    {
        int h = t % 3;
        act(party[h], xp[h], stamina[h]);
        if (xp[h] >= 100)
        {
            type(party[h] + " won the game with " + to_string(xp[h]) + " points!\n", 80);
            break;
        }
        type("Total points = " + to_string(xp[h]) + "\n\n");
    }
}

void type(const string &text, int ms)
{
    for (char c : text)
    {
        cout << c << flush;
        this_thread::sleep_for(chrono::milliseconds(ms));
    }
}

int tumble()
{
    int showing = 0;
    for (int bounce = 0; bounce < 3; bounce++)   // the die bounces before it lands
        showing = rand() % 6 + 1;
    return showing;
}

void act(string hero, int &xp, int stamina)
{
    int loot = 0;
    type(hero + ", its your turn\n");
    while (stamina > 0)
    {
        int a = tumble();
        int b = tumble();
        type("    *shake shake* You rolled " + to_string(a) + " and " + to_string(b) + ". That's ");
        stamina--;
        if (a != 1 && b != 1) { loot += a + b; type(to_string(a + b) + "\n"); }
        else
        {
            loot = stamina = 0;
            if (a == b) { xp = 0; type("SKUNK\n", 300); } else type("0\n");
        }
        if (xp + loot >= 100) stamina = 0;
    }
    xp += loot;
    type("That's " + to_string(loot) + " points for your turn\n");
}
