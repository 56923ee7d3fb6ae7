#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

// value goes first, it reads better that way
int sumOfValue(int value, int dice[])
{ return value * (int) count(dice, dice + 5, value); }

int biggestGroup(int dice[])
{ int g = 0;
  for (int v = 1; v <= 6; v++) g = max(g, sumOfValue(v, dice) / v);
  return g; }

int allDice(int dice[])
{ int t = 0;
  for (int v = 1; v <= 6; v++) t += sumOfValue(v, dice);
  return t; }

int threeOfAKind(int dice[]) { return biggestGroup(dice) > 2 ? allDice(dice) : 0; }
int fourOfAKind(int dice[])  { return biggestGroup(dice) > 3 ? allDice(dice) : 0; }
int fiveOfAKind(int dice[])  { return biggestGroup(dice) > 4 ? 50 : 0; }

int fullHouse(vector<int> dice)
{ sort(dice.begin(), dice.end());
  return biggestGroup(&dice[0]) == 3 && dice[0] == dice[1] && dice[3] == dice[4] ? 25 : 0; }

int chain(int dice[], int v)
{ return v <= 6 && sumOfValue(v, dice) ? 1 + chain(dice, v + 1) : 0; }

int smallStraight(int dice[]) { return max({chain(dice,1), chain(dice,2), chain(dice,3)}) > 3 ? 30 : 0; }
int largeStraight(int dice[]) { return max(chain(dice,1), chain(dice,2)) > 4 ? 40 : 0; }

int main()
{ int dice[] = {3, 4, 3, 3, 4};
  cout << fullHouse({3, 4, 3, 3, 4}) << " " << sumOfValue(4, dice) << endl; }
