// sorry, ran out of time on the straights
#include <iostream>
using namespace std;

const int NUM_DICE = 5;

int longestSequence (int dice[NUM_DICE]);
int matchingPairs (int dice[NUM_DICE]);
int addUp (int dice[NUM_DICE]);

int threeOfAKind (int dice[NUM_DICE])
  { return matchingPairs (dice) >= 3 ? addUp (dice) : 0; }

int fourOfAKind (int dice[NUM_DICE])
  { return matchingPairs (dice) >= 6 ? addUp (dice) : 0; }

int fiveOfAKind (int dice[NUM_DICE])
  { return matchingPairs (dice) == 10 ? 50 : 0; }

int fullHouse (int dice[NUM_DICE])
  { return matchingPairs (dice) == 4 ? 25 : 0; }

int smallStraight (int dice[NUM_DICE])
  { return longestSequence (dice) >= 4 ? 30 : 0; }

int largeStraight (int dice[NUM_DICE])
  { return longestSequence (dice) == 5 ? 40 : 0; }

int sumOfValue (int dice[NUM_DICE], int value)
  {
  int s = 0;
  for (int *p = dice; p < dice + NUM_DICE; p++)
    if (*p == value) s += *p;
  return s;
  }

int matchingPairs (int dice[NUM_DICE])
  {
  int m = 0;
  for (int a = 1; a < NUM_DICE; a++)
    for (int b = 0; b < a; b++)
      m += dice[a] == dice[b];
  return m;
  }

int addUp (int dice[NUM_DICE])
  { return dice[0] + dice[1] + dice[2] + dice[3] + dice[4]; }

// TODO longestSequence

int main ()
  {
  int d[NUM_DICE] = {5, 5, 5, 1, 1};
  cout << fullHouse (d) << endl;
  }
