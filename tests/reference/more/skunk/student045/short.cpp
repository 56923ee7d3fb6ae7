// functions: main, rollDie, takeTurn, showWinner
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

#define showWinner(n, p) cout << n << " won the game with " << p << " points" << endl

int rollDie(int sides = 6);
void takeTurn(string name, int limit, int &total);
void showScore(int total);

int main()
{
    srand(time(0));
    string who[3] = {"Larry", "Curly", "Moe"};
    int limit[3] = {1, 3, 300}, total[3] = {0, 0, 0};
    for (int n = 0; n >= 0; n++)
    {
        takeTurn(who[n % 3], limit[n % 3], total[n % 3]);
        if (total[n % 3] >= 100)
        {
            showWinner(who[n % 3], total[n % 3]);
            return 0;
        }
        cout << "Total points = " << total[n % 3] << endl << endl;
    }
}

int rollDie(int sides) { return rand() % sides + 1; }

void takeTurn(string name, int limit, int &total)
{
    int start = total;
    cout << name << ", its your turn" << endl;
    for (int k = 0; k < limit && total < 100; k++)
    {
        int a = rollDie(), b = rollDie();
        cout << "    You rolled " << a << " and " << b << ". That's ";
        if (a == 1 && b == 1) { cout << "SKUNK" << endl; total = start = 0; break; }
        if (a == 1 || b == 1) { cout << 0 << endl; total = start; break; }
        cout << a + b << endl;
        total += a + b;
    }
    cout << "That's " << total - start << " points for your turn" << endl;
}
