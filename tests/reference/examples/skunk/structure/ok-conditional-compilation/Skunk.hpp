#ifndef SKUNK_HPP
#define SKUNK_HPP
#if 0
int rollDie();
int lastRoll;
#else
int rollDie(int sides = 6);
#endif
void takeTurn(int who, int& total);
[[nodiscard]] bool hasWon(int total);
#endif
