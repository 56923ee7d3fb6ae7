#pragma once
const int NUM_DICE = 5;

int threeOfAKind(int dice[NUM_DICE], bool verbose = false);
int fourOfAKind(int dice[NUM_DICE], bool verbose = false);
int fiveOfAKind(int dice[NUM_DICE], bool verbose = false);
int fullHouse(int dice[NUM_DICE], bool verbose = false);
int smallStraight(int dice[NUM_DICE], bool verbose = false);
int largeStraight(int dice[NUM_DICE], bool verbose = false);
int sumOfValue(int dice[NUM_DICE], int value, bool verbose = false);

