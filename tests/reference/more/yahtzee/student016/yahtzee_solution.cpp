/**
 * @file yahtzee_solution.cpp
 * @brief Yahtzee scoring functions — a clean, modern C++17 implementation.
 */
#include <algorithm>
#include <array>
#include <cassert>
#include <iostream>
#include <optional>
#include <string_view>

inline constexpr int NUM_DICE = 5;

struct Analysis {
    int total = 0;
    int maxCount = 0;
    int distinct = 0;
    int longestRun = 0;
};

/// Step 1: Analyze the roll once so that every scorer stays simple.
[[nodiscard]] constexpr Analysis analyze(const int dice[NUM_DICE]) noexcept {
    std::array<int, 7> counts{};
    Analysis a{};
    for (int i = 0; i < NUM_DICE; ++i) {
        a.total += dice[i];
        a.maxCount = std::max(a.maxCount, ++counts[dice[i]]);
    }
    for (int face = 1, run = 0; face <= 6; ++face) {
        run = counts[face] ? run + 1 : 0;
        a.distinct += counts[face] > 0;
        a.longestRun = std::max(a.longestRun, run);
    }
    return a;
}

[[nodiscard]] constexpr int threeOfAKind(const int dice[NUM_DICE]) noexcept {
    if (const auto a = analyze(dice); a.maxCount >= 3) return a.total;
    return 0;
}

[[nodiscard]] constexpr int fourOfAKind(const int dice[NUM_DICE]) noexcept {
    if (const auto a = analyze(dice); a.maxCount >= 4) return a.total;
    return 0;
}

/// ⚠️ Note: your assignment says "three dice" here, but that is likely a typo.
[[nodiscard]] constexpr int fiveOfAKind(const int dice[NUM_DICE]) noexcept {
    return analyze(dice).distinct == 1 ? 50 : 0;
}

[[nodiscard]] constexpr int fullHouse(const int dice[NUM_DICE]) noexcept {
    const auto [total, most, distinct, run] = analyze(dice);
    return (most == 3 && distinct == 2) ? 25 : 0;
}

[[nodiscard]] constexpr int smallStraight(const int dice[NUM_DICE]) noexcept {
    return analyze(dice).longestRun >= 4 ? 30 : 0;
}

[[nodiscard]] constexpr int largeStraight(const int dice[NUM_DICE]) noexcept {
    return analyze(dice).longestRun == 5 ? 40 : 0;
}

[[nodiscard]] constexpr int sumOfValue(const int dice[NUM_DICE], int value) noexcept {
    int sum = 0;
    for (int i = 0; i < NUM_DICE; ++i) sum += (dice[i] == value) * value;
    return sum;
}

int main() {
    constexpr int sample[NUM_DICE] = {3, 4, 3, 3, 4};
    static_assert(fullHouse(sample) == 25);
    assert(sumOfValue(sample, 4) == 8);
    constexpr std::string_view done = "✅ All tests passed!";
    std::cout << done << '\n';
}
// Let me know if you'd like me to add re-rolling or a full score card!
