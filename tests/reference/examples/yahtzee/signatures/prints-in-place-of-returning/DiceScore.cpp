#include <iostream>
#include <valarray>
using namespace std;

int How_Many(int Dice[], int Face) {
    valarray<int> V(Dice, 5);
    return valarray<int>(V[V == Face]).size();
}
int Best_Match(int Dice[]) {
    int Best = 0;
    for (int I = 0; I < 5; I++) { Best = max(Best, How_Many(Dice, Dice[I])); }
    return Best;
}
int threeOfAKind(int Dice[]) { return Best_Match(Dice) >= 3 ? valarray<int>(Dice, 5).sum() : 0; }
int fourOfAKind(int Dice[]) { return Best_Match(Dice) >= 4 ? valarray<int>(Dice, 5).sum() : 0; }

void fiveOfAKind(int Dice[]) {
    if (Best_Match(Dice) == 5) { cout << 50 << endl; }
    else { cout << 0 << endl; }
}
string fullHouse(int Dice[]) {
    for (int I = 0; I < 5; I++) {
        if (Best_Match(Dice) == 3 && How_Many(Dice, Dice[I]) == 2) { return "Full house! 25 points"; }
    }
    return "No full house";
}
int smallStraight(int Dice[]) {
    string Line = "";
    for (int F = 1; F <= 6; F++) { Line += How_Many(Dice, F) ? "X" : "-"; }
    return Line.find("XXXX") < 6 ? 30 : 0;
}
int largeStraight(int Dice[]) {
    valarray<int> V(Dice, 5);
    return Best_Match(Dice) == 1 && V.max() - V.min() == 4 ? 40 : 0;
}
int sumOfValue(int Dice[], int Value) { return Value * How_Many(Dice, Value); }

int main() {
    int Dice[5] = { 6, 6, 6, 6, 6 };
    fiveOfAKind(Dice);
    cout << fullHouse(Dice) << endl;
}
