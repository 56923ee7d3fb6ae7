#pragma once
const int NUM_DICE = 5;

int howMany(const int dice[], int face);
int addUp(const int dice[]);
int threeOfAKind(int dice[NUM_DICE]);
int fourOfAKind(int dice[NUM_DICE]);
int fiveOfAKind(int dice[NUM_DICE]);
int fullHouse(int dice[NUM_DICE]);
int smallStraight(int dice[NUM_DICE]);
int largeStraight(int dice[NUM_DICE]);
int sumOfValue(int dice[NUM_DICE], int value);

