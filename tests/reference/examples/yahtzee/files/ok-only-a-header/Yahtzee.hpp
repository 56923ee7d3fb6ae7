#ifndef YAHTZEE_HPP
#define YAHTZEE_HPP

const int NUM_DICE = 5;

int howMany(const int dice[], int face)
{
    int n = 0;
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] == face) n++;
    return n;
}

int addUp(const int dice[])
{
    return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
}

inline int threeOfAKind(int dice[NUM_DICE])
{
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 3) return addUp(dice);
    return 0;
}

inline int fourOfAKind(int dice[NUM_DICE])
{
    for (int f = 1; f <= 6; f++)
        if (howMany(dice, f) >= 4) return addUp(dice);
    return 0;
}

inline int fiveOfAKind(int dice[NUM_DICE])
{
    if (howMany(dice, dice[0]) == 5) return 50;
    return 0;
}

inline int fullHouse(int dice[NUM_DICE])
{
    bool three = false, two = false;
    for (int f = 1; f <= 6; f++) {
        if (howMany(dice, f) == 3) three = true;
        if (howMany(dice, f) == 2) two = true;
    }
    return three && two ? 25 : 0;
}

inline int smallStraight(int dice[NUM_DICE])
{
    int run = 0;
    for (int f = 1; f <= 6; f++) {
        run = howMany(dice, f) > 0 ? run + 1 : 0;
        if (run == 4) return 30;
    }
    return 0;
}

inline int largeStraight(int dice[NUM_DICE])
{
    for (int f = 2; f <= 5; f++)
        if (howMany(dice, f) != 1) return 0;
    return 40;
}

inline int sumOfValue(int dice[NUM_DICE], int value)
{
    return howMany(dice, value) * value;
}

#endif // YAHTZEE_HPP