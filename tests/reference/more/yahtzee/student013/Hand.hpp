#pragma once

// I took Java in high school so I made a class. An array turns into a Hand by itself.
class Hand {
private:
    int tally[6];
public:
    Hand(const int* dice) : tally() {
        for (int i = 0; i < 5; i++) { this->tally[dice[i] - 1]++; }
    }
    unsigned getCount(int face) const { return this->tally[face - 1]; }
    double getTotal() const {
        double total = 0.0;
        for (int f = 1; f <= 6; f++) { total += f * getCount(f); }
        return total;
    }
    bool hasExactly(unsigned n) const {
        for (int f = 1; f <= 6; f++) { if (getCount(f) == n) { return true; } }
        return false;
    }
    bool hasRange(int low, int high) const {
        return low > high || (getCount(low) > 0 && hasRange(low + 1, high));
    }
};

enum Points { NOTHING = 0, HOUSE = 25, SMALL = 30, LARGE = 40, YAHTZEE = 50 };

inline Points fiveOfAKind(Hand h) { return h.hasExactly(5) ? YAHTZEE : NOTHING; }
inline double fourOfAKind(const Hand& h) { return h.hasExactly(4) || h.hasExactly(5) ? h.getTotal() : 0.0; }
inline double threeOfAKind(const Hand& h) { return h.hasExactly(3) ? h.getTotal() : fourOfAKind(h); }
inline Points fullHouse(Hand h) { return h.hasExactly(3) && h.hasExactly(2) ? HOUSE : NOTHING; }
inline Points smallStraight(Hand h) { return h.hasRange(1, 4) || h.hasRange(2, 5) || h.hasRange(3, 6) ? SMALL : NOTHING; }
inline Points largeStraight(Hand h) { return h.hasRange(1, 5) || h.hasRange(2, 6) ? LARGE : NOTHING; }
inline unsigned sumOfValue(Hand h, short value) { return h.getCount(value) * value; }
