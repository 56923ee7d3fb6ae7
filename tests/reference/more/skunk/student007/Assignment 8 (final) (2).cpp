#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

void scoreboard(int round, int a, int b, int c);
void line(char ch = '-', int width = 30);
bool doTurn(string player, int howMany, int& score);

int main()
{
    int larry = 0, curly = 0, moe = 0, round = 1;
    srand(time(NULL));
    while (1)
    {
        cout << "========== ROUND " << round << " ==========" << endl;
        if (doTurn("Larry", 1, larry)) break;
        if (doTurn("Curly", 3, curly)) break;
        if (doTurn("Moe", 500, moe)) break;
        scoreboard(round++, larry, curly, moe);
        cout << "Press ENTER for the next round...";
        string junk;
        getline(cin, junk);
    }
    cout << "\nFINAL STANDINGS\n";
    scoreboard(round, larry, curly, moe);
    return 0;
}

void scoreboard(int round, int a, int b, int c)
{
    line();
    cout << "| Scoreboard after round " << setw(3) << round << " |\n";
    cout << "| Larry " << setw(20) << a << " |\n";
    cout << "| Curly " << setw(20) << b << " |\n";
    cout << "| Moe   " << setw(20) << c << " |\n";
    line();
}

void line(char ch, int width)
{
    cout << string(width, ch) << endl;
}

bool doTurn(string player, int howMany, int& score)
{
    int gained = 0;
    bool ok = true;
    cout << player << ", its your turn" << endl;
    for (int i = 0; i < howMany && ok && score + gained < 100; i++)
    {
        int red = rand() % 6 + 1;
        int white = rand() % 6 + 1;
        ok = red != 1 && white != 1;
        gained = ok ? gained + red + white : 0;
        cout << "    You rolled " << red << " and " << white << ". That's ";
        if (ok) cout << red + white << endl;
        else if (red != white) cout << 0 << endl;
        else { cout << "SKUNK" << endl; score = 0; }
    }
    score += gained;
    cout << "That's " << gained << " points for your turn" << endl;
    if (score >= 100)
        cout << player << " won the game with " << score << " points" << endl;
    else
        cout << "Total points = " << score << endl << endl;
    return score >= 100;
}
