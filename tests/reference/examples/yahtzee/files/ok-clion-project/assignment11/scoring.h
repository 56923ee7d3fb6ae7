#ifndef ASSIGNMENT11_SCORING_H
#define ASSIGNMENT11_SCORING_H

const int NUM_DICE = 5;
extern int timesScored;

int threeOfAKind(const int dice[NUM_DICE]);
int fourOfAKind(const int dice[NUM_DICE]);
int fiveOfAKind(const int dice[NUM_DICE]);
int fullHouse(const int dice[NUM_DICE]);
int smallStraight(const int dice[NUM_DICE]);
int largeStraight(const int dice[NUM_DICE]);
int sumOfValue(const int dice[NUM_DICE], int value);

#endif //ASSIGNMENT11_SCORING_H
