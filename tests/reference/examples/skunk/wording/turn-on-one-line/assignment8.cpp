#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void takeTurn(string name, int &points, int maxRolls);
void showWinner(string name, int points);
int dice(int sides = 6);

int main() {
    string names[3] = {"Larry", "Curly", "Moe"};
    int totals[3] = {0, 0, 0};
    int limits[3] = {1, 3, 10};
    int who = 0;
    srand(time(0));

    while (true) {
        takeTurn(names[who], totals[who], limits[who]);
        if (totals[who] >= 100) break;
        who = (who + 1) % 3;
    }
    showWinner(names[who], totals[who]);
    return 0;
}

void takeTurn(string name, int &points, int maxRolls) {
    int x, y;
    int sum = 0;
    int n = 0;
    bool done = false;

    cout << name << ": ";
    while (!done) {
        x = dice();
        y = dice();
        n++;
        if (x == 1 && y == 1) {
            cout << x << "+" << y << "=SKUNK ";
            sum = 0;
            points = 0;
            done = true;
        }
        else if (x == 1 || y == 1) {
            cout << x << "+" << y << "=0 ";
            sum = 0;
            done = true;
        }
        else {
            sum += x + y;
            cout << x << "+" << y << "=" << x + y << " ";
            if (n == maxRolls || points + sum >= 100) done = true;
        }
    }
    points += sum;
    cout << " turn " << sum;
    cout << "  total " << points << endl;
}

void showWinner(string name, int points) {
    cout << name << " won the game with " << points << " points" << endl;
}

int dice(int sides) {
    return rand() % sides + 1;
}

