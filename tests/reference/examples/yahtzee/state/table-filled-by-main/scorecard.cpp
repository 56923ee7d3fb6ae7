#include <iostream>
#include <map>
#include <string>
#include <vector>
#include <algorithm>

std::map<std::string, int> prize = {{"house", 25}, {"yahtzee", 50}};
std::vector<std::vector<int>> smalls, larges;

void setup() {
  smalls = {{1,2,3,4}, {2,3,4,5}, {3,4,5,6}};
  larges = {{1,2,3,4,5}, {2,3,4,5,6}};
}

std::vector<int> shape(int dice[5]) {
  std::vector<int> c(6);
  for (int i = 0; i < 5; ++i) c[dice[i] - 1]++;
  std::sort(c.rbegin(), c.rend());
  return c;
}

bool matches(int dice[5], std::vector<std::vector<int>> &patterns) {
  std::vector<int> v(dice, dice + 5);
  std::sort(v.begin(), v.end());
  for (auto &p : patterns)
    if (std::includes(v.begin(), v.end(), p.begin(), p.end())) return true;
  return false;
}

int sum(int dice[5]) { int s = 0; for (int i = 0; i < 5; ++i) s += dice[i]; return s; }
int threeOfAKind(int dice[5]) { return shape(dice)[0] >= 3 ? sum(dice) : 0; }
int fourOfAKind(int dice[5]) { return shape(dice)[0] >= 4 ? sum(dice) : 0; }
int fiveOfAKind(int dice[5]) { return shape(dice)[0] == 5 ? prize["yahtzee"] : 0; }
int fullHouse(int dice[5]) { return shape(dice)[0] == 3 && shape(dice)[1] == 2 ? prize["house"] : 0; }
int smallStraight(int dice[5]) { return matches(dice, smalls) ? 30 : 0; }
int largeStraight(int dice[5]) { return matches(dice, larges) ? 40 : 0; }
int sumOfValue(int dice[5], int value) { return std::count(dice, dice + 5, value) * value; }

int main() {
  setup();
  int dice[5] = {4, 2, 3, 1, 5};
  std::cout << smallStraight(dice) << " " << largeStraight(dice) << "\n";
}
