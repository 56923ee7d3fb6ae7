#ifndef TURNS_H
#define TURNS_H
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &totalScore);
void curlyTurn(int &totalScore);
void moeTurn(int &totalScore);
int rollDie(int sides = 6);

#endif
