#pragma once
#include <string>
using std::string;
const int GOAL = 100;

int rollDie(int sides = 6);
int rollDice();
void endTurn(string name, int points, int total);
void larryTurn(int& total);
void curlyTurn(int& total);
void moeTurn(int& total);

