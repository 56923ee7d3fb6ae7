#ifndef SCORING_H
#define SCORING_H
const int NUM_DICE = 5;

int threeOfAKind(int dice[NUM_DICE]);
int fourOfAKind(int dice[NUM_DICE]);
int fiveOfAKind(int dice[NUM_DICE]);
int fullHouse(int dice[NUM_DICE]);
int smallStraight(int dice[NUM_DICE]);
int largeStraight(int dice[NUM_DICE]);
int sumOfValue(int dice[NUM_DICE], int value);

#endif
