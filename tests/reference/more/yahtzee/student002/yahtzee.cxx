// Works for any number of dice, in case part 2 changes it.
#include <array>
#include <cstddef>
#include <iostream>

namespace detail {
template <typename T, std::size_t N>
auto histogram(T const (&dice)[N]) {
  std::array<int, 7> h{};
  for (auto d : dice) ++h[d];
  return h;
}
template <int K, typename C>
int kind(C const& dice) {
  int pips = 0;
  for (auto d : dice) pips += d;
  for (auto n : histogram(dice))
    if (n >= K) return pips;
  return 0;
}
template <int K, typename C>
bool run(C const& dice) {
  int len = 0;
  for (auto n : histogram(dice))
    if ((len = n ? len + 1 : 0) == K) return true;
  return false;
}
}  // namespace detail

template <typename C> auto threeOfAKind(C&& dice) { return detail::kind<3>(dice); }
template <typename C> auto fourOfAKind(C&& dice) { return detail::kind<4>(dice); }
template <std::size_t N> int fiveOfAKind(int (&dice)[N]) { return detail::kind<N>(dice) ? 50 : 0; }
template <typename T, std::size_t N>
T fullHouse(T (&dice)[N]) {
  T squares = 0;
  for (auto n : detail::histogram(dice)) squares += n * n;
  return squares == 13 ? 25 : 0;  // 9 + 4
}
template <typename C, int Points = 30> int smallStraight(C const& dice) { return Points * detail::run<4>(dice); }
template <typename C, int Points = 40> int largeStraight(C const& dice) { return Points * detail::run<5>(dice); }
template <typename C, typename V>
auto sumOfValue(C const& dice, V value) -> decltype(dice[0] * value) {
  return detail::histogram(dice)[value] * value;
}

auto main() -> int {
  int d[]{2, 3, 4, 5, 5};
  std::cout << smallStraight(d) << '\n' << sumOfValue(d, 5) << '\n';
}
