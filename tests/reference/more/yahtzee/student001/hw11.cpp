// HW 11. The tutor said passing by reference keeps the size of the array
#include <iostream>
#include <algorithm>
#include <numeric>
#include <iterator>
using namespace std;

const int NUM_DICE = 5;
typedef int Roll[NUM_DICE];

int sumOfValue(const Roll &dice, const int &value) {
    return value * count(begin(dice), end(dice), value);
}

int threeOfAKind(int (&dice)[NUM_DICE]) {
    for (int d : dice)
        if (count(begin(dice), end(dice), d) > 2)
            return accumulate(begin(dice), end(dice), 0);
    return 0;
}

int fourOfAKind(int (&dice)[NUM_DICE]) {
    for (int d : dice)
        if (count(begin(dice), end(dice), d) > 3)
            return threeOfAKind(dice);
    return 0;
}

int fiveOfAKind(const Roll &dice) {
    return sumOfValue(dice, dice[0]) == 5 * dice[0] ? 50 : 0;
}

int fullHouse(Roll &dice) {
    for (int d : dice) {
        int n = count(begin(dice), end(dice), d);
        if (n != 2 && n != 3) return 0;
    }
    return 25;
}

int smallStraight(const int (&dice)[5]) {
    for (int s : {1, 2, 3})
        if (sumOfValue(dice, s) && sumOfValue(dice, s+1) && sumOfValue(dice, s+2) && sumOfValue(dice, s+3))
            return 30;
    return 0;
}

int largeStraight(Roll &dice) {
    Roll low = {1,2,3,4,5}, high = {2,3,4,5,6};
    if (is_permutation(begin(dice), end(dice), low) || is_permutation(begin(dice), end(dice), high))
        return 40;
    return 0;
}

int main() {
    Roll r = {3, 4, 3, 3, 4};
    cout << fullHouse(r) << ' ' << threeOfAKind(r) << ' ' << largeStraight(r) << endl;
}
