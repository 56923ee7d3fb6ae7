#include <iostream>
#include "scoring.h"

int main() {
    // Example usage
    int sample[NUM_DICE] = {3, 4, 3, 3, 4};
    std::cout << "🎲 Full house: " << fullHouse(sample) << " (expected 25)\n";
    return 0;
}
