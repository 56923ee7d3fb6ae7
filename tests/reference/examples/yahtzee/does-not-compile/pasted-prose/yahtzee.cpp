Sure! Here's a complete implementation of the Yahtzee scoring functions:

```cpp
#include <iostream>
#include <unordered_map>

const int NUM_DICE = 5;

// Helper: build a frequency map of the dice
std::unordered_map<int, int> getFrequencies(int dice[NUM_DICE]) {
    std::unordered_map<int, int> freq;
    for (int i = 0; i < NUM_DICE; i++) freq[dice[i]]++;
    return freq;
}

int nOfAKind(int dice[NUM_DICE], int n) {
    int sum = 0;
    bool found = false;
    for (const auto& entry : getFrequencies(dice)) {
        sum += entry.first * entry.second;
        found |= entry.second >= n;
    }
    return found ? sum : 0;
}

int threeOfAKind(int dice[NUM_DICE]) { return nOfAKind(dice, 3); }
int fourOfAKind(int dice[NUM_DICE]) { return nOfAKind(dice, 4); }
int fiveOfAKind(int dice[NUM_DICE]) { return nOfAKind(dice, 5) ? 50 : 0; }

int fullHouse(int dice[NUM_DICE]) {
    return getFrequencies(dice).size() == 2 && !nOfAKind(dice, 4) ? 25 : 0;
}

int smallStraight(int dice[NUM_DICE]) {
    auto f = getFrequencies(dice);
    for (int s = 1; s <= 3; s++)
        if (f[s] && f[s + 1] && f[s + 2] && f[s + 3]) return 30;
    return 0;
}

int largeStraight(int dice[NUM_DICE]) {
    auto f = getFrequencies(dice);
    return f.size() == 5 && (!f[1] || !f[6]) ? 40 : 0;
}

int sumOfValue(int dice[NUM_DICE], int value) { return getFrequencies(dice)[value] * value; }

int main() {
    // ... your existing test code here ...
}
```

### How it works
- **getFrequencies** counts how often each face appears.
