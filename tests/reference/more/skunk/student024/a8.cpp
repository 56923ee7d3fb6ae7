#include <iostream>
#include <random>
using namespace std;

const int SKUNKED = -1;
int rollsFor(string name, int have, ranlux24 &gen, int limit = 50);
void wrapUp(int turnPoints, int total);
int winner(string name, int total);

int main() {
    random_device seed;
    ranlux24 gen(seed());
    int larry = 0, curly = 0, moe = 0, r;
    while (true) {
        r = rollsFor("Larry", larry, gen, 1);
        if (r == SKUNKED) { larry = 0; r = 0; }
        larry += r;
        wrapUp(r, larry);
        if (larry >= 100) return winner("Larry", larry);

        r = rollsFor("Curly", curly, gen, 3);
        if (r == SKUNKED) { curly = 0; wrapUp(0, curly); continue; }
        curly += r;
        wrapUp(r, curly);
        if (curly >= 100) return winner("Curly", curly);

        r = rollsFor("Moe", moe, gen);
        if (r == SKUNKED) { moe = 0; wrapUp(0, moe); continue; }
        moe += r;
        wrapUp(r, moe);
        if (moe >= 100) return winner("Moe", moe);
    }
}

int rollsFor(string name, int have, ranlux24 &gen, int limit) {
    uniform_int_distribution<> d(1, 6);
    cout << name << ", its your turn" << endl;
    int sum = 0;
    for (int i = 0; i < limit and have + sum < 100; ++i) {
        int x = d(gen), y = d(gen);
        cout << "    You rolled " << x << " and " << y << ". That's ";
        if (x == 1 and y == 1) { cout << "SKUNK" << endl; return SKUNKED; }
        if (x == 1 or y == 1) { cout << 0 << endl; return 0; }
        cout << x + y << endl;
        sum += x + y;
    }
    return sum;
}

void wrapUp(int turnPoints, int total) {
    cout << "That's " << turnPoints << " points for your turn" << endl;
    if (total < 100) cout << "Total points = " << total << endl << endl;
}

int winner(string name, int total) {
    cout << name << " won the game with " << total << " points" << endl;
    return 0;
}
