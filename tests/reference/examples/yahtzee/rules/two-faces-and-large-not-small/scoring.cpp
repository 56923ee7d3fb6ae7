#include "scoring.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace {

// Returns the size of the largest group of identical dice.
long largestGroup(const int* dice) {
    long best = 0;
    for (int face = 1; face <= 6; ++face) {
        best = std::max<long>(best, std::count(dice, dice + NUM_DICE, face));
    }
    return best;
}

// Returns the number of unique faces — a set removes duplicates automatically.
std::size_t uniqueFaces(const int* dice) {
    return std::set<int>(dice, dice + NUM_DICE).size();
}

}  // namespace

int threeOfAKind(int dice[NUM_DICE]) {
    return largestGroup(dice) >= 3 ? std::accumulate(dice, dice + NUM_DICE, 0) : 0;
}

int fourOfAKind(int dice[NUM_DICE]) {
    return largestGroup(dice) >= 4 ? std::accumulate(dice, dice + NUM_DICE, 0) : 0;
}

int fiveOfAKind(int dice[NUM_DICE]) {
    return uniqueFaces(dice) == 1 ? 50 : 0;
}

int fullHouse(int dice[NUM_DICE]) {
    // Key insight: a full house has exactly two unique values.
    return uniqueFaces(dice) == 2 ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE]) {
    // Avoid double-counting: a large straight is scored separately.
    if (largeStraight(dice) > 0) return 0;
    const std::set<int> faces(dice, dice + NUM_DICE);
    for (int start = 1; start <= 3; ++start) {
        if (std::distance(faces.lower_bound(start), faces.upper_bound(start + 3)) == 4) return 30;
    }
    return 0;
}

int largeStraight(int dice[NUM_DICE]) {
    const auto range = std::minmax_element(dice, dice + NUM_DICE);
    return uniqueFaces(dice) == 5 && *range.second - *range.first == 4 ? 40 : 0;
}

int sumOfValue(int dice[NUM_DICE], int value) {
    return static_cast<int>(std::count(dice, dice + NUM_DICE, value)) * value;
}
