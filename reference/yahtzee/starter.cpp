// Yahtzee: make each function return the score of a hand.
#include <iostream>

const int NUM_DICE = 5;

int threeOfAKind(int dice[NUM_DICE])
{
    return 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    return 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    return 0;
}

int fullHouse(int dice[NUM_DICE])
{
    return 0;
}

int smallStraight(int dice[NUM_DICE])
{
    return 0;
}

int largeStraight(int dice[NUM_DICE])
{
    return 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return 0;
}

int main()
{
    int hand[NUM_DICE] = {2, 5, 2, 5, 5};
    std::cout << fullHouse(hand) << " (should be 25)\n";
    return 0;
}
