#include <iostream>
using namespace std;

struct Info { int qty; int sum; };

Info look(int dice[], int face) {
    Info x = {0, 0};
    for (int k = 0; k < 5; k++) {
        if (dice[k] == face) { x.qty++; x.sum += face; }
    }
    return x;
}

int best(int dice[]) {
    int b = 1;
    for (int f = 2; f < 7; f++) if (look(dice, f).qty > look(dice, b).qty) b = f;
    return b;
}

int whole(int dice[]) { return dice[4] + dice[3] + dice[2] + dice[1] + dice[0]; }

int threeOfAKind(int dice[]) { if (look(dice, best(dice)).qty < 3) return 0; return whole(dice); }
int fourOfAKind(int dice[]) { if (look(dice, best(dice)).qty < 4) return 0; return whole(dice); }
int fiveOfAKind(int dice[]) { if (look(dice, best(dice)).qty < 5) return 0; return 50; }

int fullHouse(int dice[]) {
    Info big = look(dice, best(dice));
    // the average of the leftover dice is the value of the pair
    int other = (whole(dice) - big.sum) / (5 - big.qty);
    if (big.qty == 3 && look(dice, other).qty == 2) return 25;
    return 0;
}

int smallStraight(int dice[]) {
    for (int f = 1; f < 4; f++) {
        int got = 0;
        for (int g = f; g < f + 4; g++) if (look(dice, g).qty) got++;
        if (got == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[]) {
    Info *gap = NULL;
    Info all[7];
    for (int f = 1; f < 7; f++) all[f] = look(dice, f);
    for (int f = 2; f < 6; f++) if (all[f].qty != 1) gap = &all[f];
    cout << "problem face shows up " << gap->qty << " times\n"; // debug
    if (gap == NULL) return 40;
    return 0;
}

int sumOfValue(int dice[], int value) { return look(dice, value).sum; }

int main() {
    int dice[5] = {2, 2, 6, 6, 6};
    cout << fullHouse(dice) << " " << largeStraight(dice) << endl;
    return 0;
}
