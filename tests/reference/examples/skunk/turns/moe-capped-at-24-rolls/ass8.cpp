#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

struct Player {
    string name;
    int maxRolls;
    int total;
};

int rollDie(int sides = 6);
int play(Player *p);
void report(const Player &p, int earned);

int main(int argc, char *argv[]) {
    srand(time(0));
    Player table[3] = {{"Larry", 1, 0}, {"Curly", 3, 0}, {"Moe", 24, 0}};
    bool over = false;
    while (!over) {
        for (int i = 0; i < 3 && !over; i++) {
            int earned = play(&table[i]);
            report(table[i], earned);
            if (table[i].total >= 100) over = true;
        }
    }
    return 0;
}

int rollDie(int sides) {
    return rand() % sides + 1;
}

int play(Player *p) {
    cout << p->name << ", its your turn" << endl;
    int earned = 0, used = 0;
    do {
        int x = rollDie();
        int y = rollDie();
        int ones = (x == 1) + (y == 1);
        used++;
        printf("    You rolled %d and %d. That's ", x, y);
        if (ones == 2) { puts("SKUNK"); p->total = 0; return 0; }
        if (ones == 1) { puts("0"); return 0; }
        cout << x + y << endl;
        earned += x + y;
    } while (used < p->maxRolls && p->total + earned < 100);
    p->total += earned;
    return earned;
}

void report(const Player &p, int earned) {
    printf("That's %d points for your turn\n", earned);
    cout << "Total points = " << p.total << endl;
    if (p.total >= 100) cout << p.name << " won the game with " << p.total << " points";
    cout << endl;
}
