/*********************************************
 * Program: Yahtzee scoring, with validation *
 *********************************************/
#include <iostream>
#include <cstdlib>
#include <stdexcept>
using namespace std;

const int NUM_DICE = 5, SIDES = 6;

//Pre: dice were rolled.  Post: returns how many show face
int frequency(const int dice[], int face)
{
    int f = 0;
    for (int index = 0; index < NUM_DICE; index++)
        if (dice[index] == face)
            f++;
    return f;
}
//Post: returns the total if some face shows up enough
int totalIf(const int dice[], int enough)
{
    int total = 0, high = 0;
    for (int face = 1; face <= SIDES; face++)
    {
        total += face * frequency(dice, face);
        high = max(high, frequency(dice, face));
    }
    return (high >= enough ? total : 0);
}
int threeOfAKind(const int dice[]) { return totalIf(dice, 3); }
int fourOfAKind(const int dice[])
{
    int score = totalIf(dice, 4);
    if (score >= NUM_DICE * SIDES)
        throw logic_error("impossible score");
    return score;
}
int fiveOfAKind(const int dice[]) { return (totalIf(dice, 5) ? 50 : 0); }
int fullHouse(const int dice[])
{
    for (int face = 1; face <= SIDES; face++)
        if (frequency(dice, face) == 1 || frequency(dice, face) > 3)
            return 0;
    return 25;
}
bool covers(const int dice[], int low, int high)
{
    for (; low <= high; low++)
        if (!frequency(dice, low))
            return false;
    return true;
}
int smallStraight(const int dice[]) { return (covers(dice,1,4) || covers(dice,2,5) || covers(dice,3,6) ? 30 : 0); }
int largeStraight(const int dice[]) { return (covers(dice,1,5) || covers(dice,2,6) ? 40 : 0); }
int sumOfValue(const int dice[], int value)
{
    if (value < 1 || value > NUM_DICE)
    {
        cerr << "ERROR: bad value" << endl;
        exit(EXIT_FAILURE);
    }
    return value * frequency(dice, value);
}
int main()
{
    int dice[NUM_DICE] = {4, 4, 1, 4, 4};
    cout << fourOfAKind(dice) << " " << sumOfValue(dice, 4) << endl;
    return 0;
}
