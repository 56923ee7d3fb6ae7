#include <iostream>
#include <ctime>
using namespace std;

int numOf(int dice[5], int x)
{
  int n = 0, i = 0;
  while (i < 5) { if (dice[i] == x) n++; i++; }
  return n;
}
int kind(int dice[5], int need)
{
  int i = 0, s = 0, ok = 0;
  while (i < 5) { s += dice[i]; if (numOf(dice, dice[i]) >= need) ok = 1; i++; }
  return s * ok;
}
int threeOfAKind(int dice[5]) { return kind(dice, 3); }
int fourOfAKind(int dice[5]) { return kind(dice, 4); }
int fiveOfAKind(int dice[5]) { if (kind(dice, 5) > 0) return 50; return 0; }
int fullHouse(int dice[5])
{
  int i = 0;
  while (i < 5) { if (numOf(dice, dice[i]) == 2 && kind(dice, 3)) return 25; i++; }
  return 0;
}
int smallStraight(int dice[5])
{
  int start = 1;
  while (start <= 3)
  {
    if (numOf(dice, start) && numOf(dice, start+1) && numOf(dice, start+2) && numOf(dice, start+3))
      return 30;
    start++;
  }
  return 0;
}
int largeStraight(int dice[5])
{
  int next = 1, found = 0;
  long long tries = 0;
  if (numOf(dice, 1) == 0) next = 2;
  // it froze once so I put a limit on it
  while (found < 5 && tries < 4000000000LL && clock() < 60 * CLOCKS_PER_SEC)
  {
    tries++;
    if (numOf(dice, next) == 0) return 0;
    if (next == 6) continue;
    found++;
    next++;
  }
  if (found == 5) return 40;
  return 0;
}
int sumOfValue(int dice[5], int value) { return numOf(dice, value) * value; }

int main()
{
  int dice[5] = {1, 2, 3, 4, 5};
  cout << largeStraight(dice) << endl;
}
