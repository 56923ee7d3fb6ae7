#include "stdafx.h"
#include <tchar.h>
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;


#include "Headers\functions.h"

int _tmain(int argc, _TCHAR* argv[]) {
  int larryTotal = 0, curlyTotal = 0, moeTotal = 0;
  srand(time(0));

  while (true) {
    larryTurn(larryTotal);
    if (larryTotal >= 100) {
      cout << "Larry won the game with " << larryTotal << " points" << endl;
      break;
    }
    curlyTurn(curlyTotal);
    if (curlyTotal >= 100) {
      cout << "Curly won the game with " << curlyTotal << " points" << endl;
      break;
    }
    moeTurn(moeTotal);
    if (moeTotal >= 100) {
      cout << "Moe won the game with " << moeTotal << " points" << endl;
      break;
    }
  }
  system("pause");
  return 0;
}

// larry
void larryTurn(int &totalScore) {
  int first, second;
  int turnScore = 0;
  int rolls = 0;
  bool turnOver = false;

  cout << "Larry, its your turn" << endl;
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
      turnScore += first + second;
      cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
      if (rolls == 1) turnOver = true;
    }
  }
  totalScore += turnScore;
  cout << "That's " << turnScore << " points for your turn" << endl;
  cout << "Total points = " << totalScore << endl << endl;
}

// curly
void curlyTurn(int &totalScore) {
  int first, second;
  int turnScore = 0;
  int rolls = 0;
  bool turnOver = false;

  cout << "Curly, its your turn" << endl;
  while (!turnOver) {
    first = rollDie();
    second = rollDie();
    rolls++;
    if (first == 1 && second == 1) {
      cout << "    You rolled " << first << " and " << second << ". That's SKUNK" << endl;
      turnScore = 0;
      turnOver = true;
    }
    else if (first == 1 || second == 1) {
      cout << "    You rolled " << first << " and " << second << ". That's 0" << endl;
      turnScore = 0;
      turnOver = true;
    }
    else {
      turnScore += first + second;
      cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
      if (rolls == 3 || totalScore + turnScore >= 100) turnOver = true;
    }
  }
  totalScore += turnScore;
  cout << "That's " << turnScore << " points for your turn" << endl;
  cout << "Total points = " << totalScore << endl << endl;
}

// moe
void moeTurn(int &totalScore) {
  int first, second;
  int turnScore = 0;
  int rolls = 0;
  bool turnOver = false;

  cout << "Moe, its your turn" << endl;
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
      turnScore += first + second;
      cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
      if (totalScore + turnScore >= 100) turnOver = true;
    }
  }
  totalScore += turnScore;
  cout << "That's " << turnScore << " points for your turn" << endl;
  cout << "Total points = " << totalScore << endl << endl;
}

int rollDie(int sides) {
  return rand() % sides + 1;
}

