#pragma once
#include <iostream>
#include <stdlib.h>
using namespace std;

const int NUM_DICE = 5;

class Hand {
public:
    Hand(const int d[]) { for (int i = 0; i < NUM_DICE; i++) dice[i] = d[i]; }
    int dice[NUM_DICE];
};

int threeOfAKind(const Hand &hand);
int fourOfAKind(const Hand &hand);
int fiveOfAKind(const Hand &hand);
int fullHouse(const Hand &hand);
int smallStraight(const Hand &hand);
int largeStraight(const Hand &hand);
int sumOfValue(const Hand &hand, int value);

#include "scoring.inl"
