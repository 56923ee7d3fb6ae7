// functional style, because why write the same loop seven times
#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>

using Scorer = std::function<int(const int *)>;

auto tally = [](const int *d, int f) { return int(std::count(d, d + 5, f)); };
auto chance = [](const int *d) { return std::accumulate(d, d + 5, 0); };

Scorer always(int n) { return [n](const int *) { return n; }; }

Scorer alike(int n, Scorer pay) {
  return [=](const int *d) {
    return std::any_of(d, d + 5, [&](int f) { return tally(d, f) >= n; }) ? pay(d) : 0;
  };
}

Scorer straight(int n, Scorer pay) {
  return [=](const int *d) {
    return std::any_of(d, d + 5, [&](int f) {
      int k = 0;
      while (tally(d, f + k)) ++k;
      return k >= n;
    }) ? pay(d) : 0;
  };
}

const Scorer threeOfAKind  = alike(3, chance);
const Scorer fourOfAKind   = alike(4, chance);
const Scorer fiveOfAKind   = alike(5, always(50));
const Scorer smallStraight = straight(4, always(30));
const Scorer largeStraight = straight(5, always(40));
const Scorer fullHouse     = alike(3, [](const int *d) {
  return std::any_of(d, d + 5, [&](int f) { return tally(d, f) == 2; }) ? 25 : 0;
});
int (*sumOfValue)(const int *, int) = [](const int *d, int v) { return v * tally(d, v); };

int main() {
  int d[5] = {5, 5, 2, 5, 2};
  for (auto &f : {threeOfAKind, fourOfAKind, fiveOfAKind, fullHouse}) std::cout << f(d) << '\n';
}
