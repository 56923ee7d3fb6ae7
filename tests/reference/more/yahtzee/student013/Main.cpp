#include <iostream>
#include "Hand.hpp"

int main() {
    int sampleFullHouse[5] = { 3, 4, 3, 3, 4 };
    std::cout << "Full house: " << fullHouse(sampleFullHouse) << "\n";
    std::cout << "Three of a kind: " << threeOfAKind(sampleFullHouse) << "\n";
    return 0;
}
