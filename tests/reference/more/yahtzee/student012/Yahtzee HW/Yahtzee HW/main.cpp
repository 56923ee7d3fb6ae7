//
//  main.cpp
//  Yahtzee HW
//
//  Created on 11/30/18.
//  Copyright © 2018. All rights reserved.
//

#include <iostream>
#include <unistd.h>
using namespace std;

string spell(int dice[]) {
    string s;
    for (int i = 0; i < 5; i++) { s += to_string(dice[i]); }
    sort(s.begin(), s.end());
    return s;
}

bool streak(int dice[], int n) {
    for (char c = '1'; c <= '6'; c++) {
        if (spell(dice).find(string(n, c)) != string::npos) { return true; }
    }
    return false;
}

string faces(int dice[]) {
    string s = spell(dice);
    s.erase(unique(s.begin(), s.end()), s.end());
    return s;
}

int sumOfValue(int dice[], int value) {
    int sum = 0;
    for (char c : spell(dice)) { if (c - '0' == value) { sum += value; } }
    return sum;
}

int everything(int dice[]) {
    int sum = 0;
    for (int v = 1; v <= 6; v++) { sum += sumOfValue(dice, v); }
    return abs(sum);
}

int threeOfAKind(int dice[]) { return streak(dice, 3) ? everything(dice) : 0; }
int fourOfAKind(int dice[]) { return streak(dice, 4) ? everything(dice) : 0; }
int fiveOfAKind(int dice[]) {
    cout << "🥁 drumroll" << endl;
    sleep(1);
    return streak(dice, 5) ? 50 : 0;
}
int fullHouse(int dice[]) { return faces(dice).length() == 2 && !streak(dice, 4) ? 25 : 0; }
int smallStraight(int dice[]) {
    for (string want : {"1234", "2345", "3456"}) {
        if (faces(dice).find(want) != string::npos) { return 30; }
    }
    return 0;
}
int largeStraight(int dice[]) { return spell(dice) == "12345" || spell(dice) == "23456" ? 40 : 0; }

int main(int argc, const char * argv[]) {
    // insert code here...
    int dice[5] = {4, 4, 4, 4, 4};
    cout << fiveOfAKind(dice) << endl;
    return 0;
}
