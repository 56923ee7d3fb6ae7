#pragma once
void sortDice(int dice[]);
void printBanner();
extern int gamesPlayed;
