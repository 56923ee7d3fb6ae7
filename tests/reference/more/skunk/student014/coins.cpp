// In discrete math we showed you can make a fair die from three coin flips.
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int coin();
int dieFromCoins(int flips = 3);
void playerTurn(int id, int& sum);
string nameOf(int id);

int main()
{
    srand(time(0));
    int sums[4] = {0, 0, 0, 0};   // not using slot 0
    int id = 1;
    playerTurn(id, sums[id]);
    while (sums[id] < 100)
    {
        cout << "Total points = " << sums[id] << "\n\n";
        id = id % 3 + 1;
        playerTurn(id, sums[id]);
    }
    cout << nameOf(id) << " won the game with " << sums[id] << " points\n";
}

int coin() { return rand() % 2; }

int dieFromCoins(int flips)
{
    int v;
    do
    {
        v = 0;
        for (int i = 0; i < flips; i++) v = 2 * v + coin();
    } while (v > 5);
    return v + 1;
}

string nameOf(int id)
{
    if (id == 1) return "Larry";
    if (id == 2) return "Curly";
    return "Moe";
}

void playerTurn(int id, int& sum)
{
    cout << nameOf(id) << ", its your turn\n";
    int x, y, k = 0, s = 0;
    do
    {
        x = dieFromCoins();
        y = dieFromCoins();
        k++;
        s += x + y;
        cout << "    You rolled " << x << " and " << y << ". That's ";
        if (x == 1 && y == 1) { cout << "SKUNK\n"; s = 0; sum = 0; }
        else if (x == 1 || y == 1) { cout << "0\n"; s = 0; }
        else cout << x + y << "\n";
    } while (s != 0 && id != 1 && !(id == 2 && k == 3) && sum + s < 100);
    sum += s;
    cout << "That's " << s << " points for your turn\n";
}
