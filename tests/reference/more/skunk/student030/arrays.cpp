// stores the rolls in an array then adds them up
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MAX_ROLLS = 20;   // nobody will ever get this many
const int WIN = 100;

int addUp(const int list[], int size);
void turn(string name, int &total, int rolls = MAX_ROLLS);
void checkWin(string name, int total, bool &over);

int main()
{
    int larryTotal = 0, curlyTotal = 0, moeTotal = 0;
    bool over = false;
    srand(time(0));
    while (!over)
    {
        turn("Larry", larryTotal, 1);
        checkWin("Larry", larryTotal, over);
        if (!over) { turn("Curly", curlyTotal, 3); checkWin("Curly", curlyTotal, over); }
        if (!over) { turn("Moe", moeTotal); checkWin("Moe", moeTotal, over); }
    }
}

int addUp(const int list[], int size)
{
    int s = 0;
    for (int i = 0; i < size; i++) s += list[i];
    return s;
}

void turn(string name, int &total, int rolls)
{
    int list[MAX_ROLLS], size = 0;
    cout << name << ", its your turn\n";
    while (size < rolls && total + addUp(list, size) < WIN)
    {
        int dice[2];
        for (int &d : dice) d = rand() % 6 + 1;
        cout << "    You rolled " << dice[0] << " and " << dice[1] << ". That's ";
        if (dice[0] == 1 || dice[1] == 1)
        {
            if (addUp(dice, 2) == 2) { cout << "SKUNK\n"; total = 0; }
            else cout << "0\n";
            size = 0;
            break;
        }
        list[size++] = addUp(dice, 2);
        cout << addUp(dice, 2) << "\n";
    }
    total += addUp(list, size);
    cout << "That's " << addUp(list, size) << " points for your turn\n";
}

void checkWin(string name, int total, bool &over)
{
    over = total >= WIN;
    if (over) cout << name << " won the game with " << total << " points\n";
    else cout << "Total points = " << total << "\n\n";
}
