#pragma once
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &points);
void curlyTurn(int &points);
void moeTurn(int &points);
int dice(int sides = 6);

