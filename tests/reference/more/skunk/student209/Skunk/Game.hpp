#ifndef Game_hpp
#define Game_hpp
#include <stdio.h>
#include <iostream>
using namespace std;


void takeTurn(string name, int &score, int maxRolls);
void showWinner(string name, int score);
int rollDie(int sides = 6);

#endif /* Game_hpp */
