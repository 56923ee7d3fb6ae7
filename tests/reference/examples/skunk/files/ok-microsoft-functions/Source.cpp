#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable : 4996)
#include "stdafx.h"
#include <tchar.h>
#include <iostream>
#include <string>
#include <conio.h>
#include <time.h>
#include <stdio.h>
using namespace std;


void takeTurn(string name, int &score, int maxRolls);
void showWinner(string name, int score);
int rollDie(int sides = 6);

void main() {
	string names[3] = {"Larry", "Curly", "Moe"};
	int totals[3] = {0, 0, 0};
	int limits[3] = {1, 3, 1000};
	int who = 0;
	__int64 seed = time(NULL);
	srand((unsigned)seed);
	char title[40];
	sprintf_s(title, "Dice game");
	printf_s("%s\n\n", title);

	while (true) {
		takeTurn(names[who], totals[who], limits[who]);
		if (totals[who] >= 100) break;
		who = (who + 1) % 3;
	}
	showWinner(names[who], totals[who]);
	_getch();
}

void takeTurn(string name, int &score, int maxRolls) {
	int dice1, dice2;
	int temp = 0;
	int i = 0;
	bool done = false;

	printf("%s, its your turn\n", name.c_str());
	while (!done) {
		dice1 = rollDie();
		dice2 = rollDie();
		i++;
		if (dice1 == 1 && dice2 == 1) {
			printf("    You rolled %d and %d. That's SKUNK\n", dice1, dice2);
			temp = 0;
			score = 0;
			done = true;
		}
		else if (dice1 == 1 || dice2 == 1) {
			printf("    You rolled %d and %d. That's 0\n", dice1, dice2);
			temp = 0;
			done = true;
		}
		else {
			temp += dice1 + dice2;
			printf("    You rolled %d and %d. That's %d\n", dice1, dice2, dice1 + dice2);
			if (i == maxRolls || score + temp >= 100) done = true;
		}
	}
	score += temp;
	printf("That's %d points for your turn\n", temp);
	printf("Total points = %d\n\n", score);
}

void showWinner(string name, int score) {
	printf("%s won the game with %d points\n", name.c_str(), score);
}

int rollDie(int sides) {
	return rand() % sides + 1;
}

