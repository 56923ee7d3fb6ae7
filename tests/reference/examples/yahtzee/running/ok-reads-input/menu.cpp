#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

string askName() {
    string s;
    cout << "Who is playing? ";
    getline(cin, s);
    return s;
}
string player = askName();   // so every function can use it

int main();

int announce(string box, int pts) {
    cout << setfill('.') << setw(24) << left << box << fixed << setprecision(2) << showpos << pts << "\r";
    if (pts > 0) {
        char yn = 'n';
        cerr << player << ", want a tip? (y/n) ";
        cin >> yn;
        if (yn == 'y') cout << "Take it!";
    }
    return pts;
}
int same(int dice[], int k) {
    int n = 0;
    for (int j = 0; j < 5; j++) n += dice[j] == dice[k];
    return n;
}
int above(int dice[], int face) {
    for (int j = 0; j < 5; j++)
        if (dice[j] == face) return 1 + above(dice, face + 1);
    return 0;
}
int pips(int dice[], int n = 5) { return n == 0 ? 0 : dice[n - 1] + pips(dice, n - 1); }

int threeOfAKind(int dice[]) { return announce("Three of a kind", same(dice,0) > 2 || same(dice,1) > 2 || same(dice,2) > 2 ? pips(dice) : 0); }
int fourOfAKind(int dice[])  { return announce("Four of a kind", same(dice,0) > 3 || same(dice,1) > 3 ? pips(dice) : 0); }
int fiveOfAKind(int dice[])  { return announce("Yahtzee", same(dice,0) == 5 ? 50 : 0); }
int fullHouse(int dice[]) {
    int twos = 0, threes = 0;
    for (int k = 0; k < 5; k++) { twos += same(dice,k) == 2; threes += same(dice,k) == 3; }
    return announce("Full house", twos && threes ? 25 : 0);
}
int smallStraight(int dice[]) { return announce("Small straight", above(dice,1) > 3 || above(dice,2) > 3 || above(dice,3) > 3 ? 30 : 0); }
int largeStraight(int dice[]) { return announce("Large straight", above(dice,1) == 5 || above(dice,2) == 5 ? 40 : 0); }
int sumOfValue(int dice[], int value) {
    int t = 0;
    for (int j = 0; j < 5; j++) if (dice[j] == value) t += value;
    return announce("Upper section", t);
}

void again() {
    char c = 'n';
    cout << "\nPlay again? ";
    cin >> c;
    if (c == 'y') main();
}

int main() {
    int dice[5];
    for (int j = 0; j < 5; j++) dice[j] = rand() % 6 + 1;
    threeOfAKind(dice);
    fullHouse(dice);
    again();
}
