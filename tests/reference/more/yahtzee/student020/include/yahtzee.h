#ifndef YAHTZEE_H
#define YAHTZEE_H
namespace yz {
using Dice = const int *const;
int threeOfAKind(Dice), fourOfAKind(Dice), fiveOfAKind(Dice), fullHouse(Dice);
int smallStraight(Dice), largeStraight(Dice);
int sumOfValue(Dice, int value);
}
#endif
