#include <iostream>
#include "../include/yahtzee.h"
using namespace yz;

int main() {
    int dice[5] = {3, 4, 3, 3, 4};
    std::cout << threeOfAKind(dice) << ' ' << fourOfAKind(dice) << ' ' << fiveOfAKind(dice) << ' '
              << fullHouse(dice) << ' ' << smallStraight(dice) << ' ' << largeStraight(dice) << ' '
              << sumOfValue(dice, 3) << '\n';
}
