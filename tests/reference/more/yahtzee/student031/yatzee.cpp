#include <iostream>
using namespace std;

int amount(int dice[], int num) {
    int a = 0;
    for (int i = 0; i < 5; i++) if (dice[i] == num) a++;
    return a;
}
int threeOfAKind(int dice[]) {
    for (int n = 1; n < 7; n++)
        if (amount(dice, n) >= 3) return dice[0]+dice[1]+dice[2]+dice[3]+dice[4];
    return 0;
}
int fourOfAKind(int dice[]) {
    for (int n = 1; n < 7; n++)
        if (amount(dice, n) >= 4) return threeOfAKind(dice);
    return 0;
}
int fiveOfAKind(int dice[]) { return amount(dice, dice[0]) == 5 ? 50 : 0; }
int fullHouse(int dice[]) {
    for (int n = 1; n < 7; n++)
        if (amount(dice, n) == 2 && threeOfAKind(dice)) return 25;
    return 0;
}
int smallStraight(int dice[]) {
    for (int n = 1; n < 4; n++)
        if (amount(dice, n) && amount(dice, n+1) && amount(dice, n+2) && amount(dice, n+3)) return 30;
    return 0;
}
int largeStraight(int dice[]) {
    for (int n = 2; n < 6; n++) if (amount(dice, n) != 1) return 0;
    return 40;
}
int sumOfValue(int dice[], int value) { return amount(dice, value) * value; }

int main() {
    int dice[5] = {6, 6, 6, 2, 2};
    cout << "Three of a kind: " << threeOfAKind(dice) << endl;
    // added this one right before submitting
    cout << "Full house: " fullHouse(dice) << endl
    return 0;
}
