#include "../include/yahtzee.h"

namespace yz {
// each face gets a prime, so a roll is one number and scoring is divisibility
static const long prime[] = {1, 2, 3, 5, 7, 11, 13};
static long key(Dice d) { long k = 1; for (int i = 0; i < 5; i++) k *= prime[d[i]]; return k; }
static int power(Dice d, int f) { int n = 0; for (long k = key(d); k % prime[f] == 0; k /= prime[f]) n++; return n; }
static int kind(Dice d, int n) {
    int s = 0; bool ok = false;
    for (int f = 1; f <= 6; f++) { s += f * power(d, f); ok |= power(d, f) >= n; }
    return ok ? s : 0;
}
int threeOfAKind(Dice d) { return kind(d, 3); }
int fourOfAKind(Dice d) { return kind(d, 4); }
int fiveOfAKind(Dice d) { return kind(d, 5) ? 50 : 0; }
int fullHouse(Dice d) {
    if (!kind(d, 3)) return 0;
    for (int f = 1; f <= 6; f++) if (power(d, f) == 2) return 25;
    return 0;
}
int smallStraight(Dice d) { long k = key(d); return k % 210 && k % 1155 && k % 5005 ? 0 : 30; }
int largeStraight(Dice d) { return key(d) == 2310 || key(d) == 15015 ? 40 : 0; }
int sumOfValue(Dice d, int value) { return value * power(d, value); }
}
