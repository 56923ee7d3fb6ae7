#include <iostream>
using namespace std;

int sort_dice(int dice[5]) {
    for (int pass = 0; pass < 4; pass++)
        for (int i = 0; i < 4; i++)
            if (dice[i] > dice[i + 1]) {
                int temp = dice[i];
                dice[i] = dice[i + 1];
                dice[i + 1] = temp;
            }
}

int threeOfAKind(int dice[5]) {
    sort_dice(dice);
    for (int i = 0; i < 3; i++)
        if (dice[i] == dice[i + 2])
            return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
    return 0;
}

int fourOfAKind(int dice[5]) {
    sort_dice(dice);
    if (dice[0] == dice[3] or dice[1] == dice[4])
        return threeOfAKind(dice);
    else if (dice[0] != dice[3] and dice[1] != dice[4])
        return 0;
}

int fiveOfAKind(int dice[5]) {
    sort_dice(dice);
    if (dice[0] == dice[4])
        return 50;
    else
        cout << "no yahtzee" << endl;
}

int fullHouse(int dice[5]) {
    sort_dice(dice);
    if (threeOfAKind(dice) and not fourOfAKind(dice) and dice[0] == dice[1] and dice[3] == dice[4])
        return 25;
    return 0;
}

int smallStraight(int dice[5]) {
    sort_dice(dice);
    int length = 1;
    for (int i = 1; i < 5; i++) {
        if (dice[i] == dice[i - 1] + 1) length++;
        else if (dice[i] > dice[i - 1]) length = 1;
        if (length == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[5]) {
    sort_dice(dice);
    int score = 40;
    for (int i = 1; i < 5; i++)
        if (dice[i] != dice[i - 1] + 1) score = 0;
    cout << score << endl;
}

int sumOfValue(int dice[5], int value) {
    int total = 0;
    for (int i = 0; i < 5; i++)
        if (dice[i] == value) total += value;
    return total;
}

int main() {
    int dice[5] = {5, 4, 3, 2, 1};
    largeStraight(dice);
}
