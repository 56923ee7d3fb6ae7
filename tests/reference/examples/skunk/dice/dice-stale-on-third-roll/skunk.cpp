#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int die(int n = 6);
bool judge(int x, int y, int &turn, int &total);
void show(string who, int turn, int &total);

int main()
{
    int lt = 0, ct = 0, mt = 0, x, y, turn;
    srand(time(0));
    while (true)
    {
        // LARRY
        cout << "Larry, its your turn" << endl;
        turn = 0;
        x = die(); y = die();
        judge(x, y, turn, lt);
        show("Larry", turn, lt);

        // CURLY
        cout << "Curly, its your turn" << endl;
        turn = 0;
        x = die(); y = die();
        if (judge(x, y, turn, ct))
        {
            x = die(); y = die();
            if (judge(x, y, turn, ct))
            {
                x = die(); x = die();
                judge(x, y, turn, ct);
            }
        }
        show("Curly", turn, ct);

        // MOE
        cout << "Moe, its your turn" << endl;
        turn = 0;
        do { x = die(); y = die(); } while (judge(x, y, turn, mt));
        show("Moe", turn, mt);
    }
}

int die(int n) { return rand() % n + 1; }

// true if the player is allowed to roll again
bool judge(int x, int y, int &turn, int &total)
{
    cout << "    You rolled " << x << " and " << y << ". That's ";
    if (x == 1 && y == 1) { cout << "SKUNK" << endl; total = 0; turn = 0; return false; }
    if (x == 1 || y == 1) { cout << "0" << endl; turn = 0; return false; }
    cout << x + y << endl;
    turn += x + y;
    return turn + total < 100;
}

void show(string who, int turn, int &total)
{
    total += turn;
    cout << "That's " << turn << " points for your turn" << endl;
    if (total >= 100)
    {
        cout << who << " won the game with " << total << " points" << endl;
        exit(0);
    }
    cout << "Total points = " << total << endl << endl;
}
