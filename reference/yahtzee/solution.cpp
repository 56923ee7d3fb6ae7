// Scoring one hand of Yahtzee.
#include <iostream>

const int NUM_DICE = 5;
const int NUM_FACES = 6;

int countOf(const int dice[], int face)
{
    int count = 0;
    for (int i = 0; i < NUM_DICE; i++) {
        if (dice[i] == face) {
            count++;
        }
    }
    return count;
}

int sumOfAll(const int dice[])
{
    int sum = 0;
    for (int i = 0; i < NUM_DICE; i++) {
        sum += dice[i];
    }
    return sum;
}

// Whether some face shows from `fewest` to `most` times.
bool hasGroup(const int dice[], int fewest, int most = NUM_DICE)
{
    for (int face = 1; face <= NUM_FACES; face++) {
        int count = countOf(dice, face);
        if (count >= fewest && count <= most) {
            return true;
        }
    }
    return false;
}

bool hasRun(const int dice[], int length)
{
    int run = 0;
    for (int face = 1; face <= NUM_FACES; face++) {
        run = countOf(dice, face) > 0 ? run + 1 : 0;
        if (run == length) {
            return true;
        }
    }
    return false;
}

int threeOfAKind(int dice[NUM_DICE])
{
    return hasGroup(dice, 3) ? sumOfAll(dice) : 0;
}

int fourOfAKind(int dice[NUM_DICE])
{
    return hasGroup(dice, 4) ? sumOfAll(dice) : 0;
}

int fiveOfAKind(int dice[NUM_DICE])
{
    return hasGroup(dice, 5) ? 50 : 0;
}

int fullHouse(int dice[NUM_DICE])
{
    return hasGroup(dice, 3, 3) && hasGroup(dice, 2, 2) ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE])
{
    return hasRun(dice, 4) ? 30 : 0;
}

int largeStraight(int dice[NUM_DICE])
{
    return hasRun(dice, 5) ? 40 : 0;
}

int sumOfValue(int dice[NUM_DICE], int value)
{
    return value * countOf(dice, value);
}

int main()
{
    int hand[NUM_DICE] = {2, 5, 2, 5, 5};
    std::cout << "Two 2s and three 5s score " << fullHouse(hand) << " as a full house.\n";
    return 0;
}
