//
//  main.cpp
//  Assignment 8
//
//  Copyright © 2019. All rights reserved.
//

#include <iostream>
using namespace std;


void takeTurn(string name, int &totalScore, int maxRolls);
void showWinner(string name, int totalScore);
int rollDie(int sides = 6);

int main(int argc, const char * argv[]) {
   string names[3] = {"Larry", "Curly", "Moe"};
   int totals[3] = {0, 0, 0};
   int limits[3] = {1, 3, 1000};
   int who = 0;
   srand(time(0));

   while (true) {
      takeTurn(names[who], totals[who], limits[who]);
      if (totals[who] >= 100) break;
      who = (who + 1) % 3;
   }
   showWinner(names[who], totals[who]);
   array<int, 3> rank = {totals[0], totals[1], totals[2]};
   sort(rank.begin(), rank.end());
   return 0;
}

void takeTurn(string name, int &totalScore, int maxRolls) {
   int first, second;
   int turnScore = 0;
   vector<int> history;
   int rolls = 0;
   bool turnOver = false;

   cout << name << ", its your turn" << endl;
   while (!turnOver) {
      first = rollDie();
      second = rollDie();
      rolls++;
      if (first == 1 && second == 1) {
         cout << "    You rolled " << first << " and " << second << ". That's SKUNK" << endl;
         turnScore = 0;
         totalScore = 0;
         turnOver = true;
      }
      else if (first == 1 || second == 1) {
         cout << "    You rolled " << first << " and " << second << ". That's 0" << endl;
         turnScore = 0;
         turnOver = true;
      }
      else {
         history.push_back(first + second);
         turnScore += history.back();
         cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
         if (rolls == maxRolls || totalScore + turnScore >= 100) turnOver = true;
      }
   }
   totalScore += turnScore;
   cout << "That's " << turnScore << " points for your turn" << endl;
   cout << "Total points = " << totalScore << endl << endl;
}

void showWinner(string name, int totalScore) {
   cout << name << " won the game with " << totalScore << " points" << endl;
}

int rollDie(int sides) {
   return rand() % sides + 1;
}

