#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
#include <stdio.h>
using namespace std;


void larryTurn(int &totalScore);
void curlyTurn(int &totalScore);
void moeTurn(int &totalScore);
int rollDie(int sides = 6);

int main() {
  int larryTotal = 0, curlyTotal = 0, moeTotal = 0;
  srand(time(0));
  printf("Player\tDie1\tDie2\tRoll\tTurn\tTotal");

  while (true) {
    larryTurn(larryTotal);
    if (larryTotal >= 100) {
      printf("\n\nLarry won the game with %d points\n", larryTotal);
      break;
    }
    curlyTurn(curlyTotal);
    if (curlyTotal >= 100) {
      printf("\n\nCurly won the game with %d points\n", curlyTotal);
      break;
    }
    moeTurn(moeTotal);
    if (moeTotal >= 100) {
      printf("\n\nMoe won the game with %d points\n", moeTotal);
      break;
    }
  }
  return 0;
}

// larry
void larryTurn(int &totalScore) {
  int first, second;
  int turnScore = 0;
  int rolls = 0;
  bool turnOver = false;

  while (!turnOver) {
    first = rollDie();
    second = rollDie();
    rolls++;
    if (first == 1 && second == 1) {
      printf("\nLarry\t%d\t%d\tSKUNK", first, second);
      turnScore = 0;
      totalScore = 0;
      turnOver = true;
    }
    else if (first == 1 || second == 1) {
      printf("\nLarry\t%d\t%d\t0", first, second);
      turnScore = 0;
      turnOver = true;
    }
    else {
      turnScore += first + second;
      printf("\nLarry\t%d\t%d\t%d", first, second, first + second);
      if (rolls == 1) turnOver = true;
    }
  }
  totalScore += turnScore;
  printf("\t%d", turnScore);
  printf("\t%d", totalScore);
}

// curly
void curlyTurn(int &totalScore) {
  int first, second;
  int turnScore = 0;
  int rolls = 0;
  bool turnOver = false;

  while (!turnOver) {
    first = rollDie();
    second = rollDie();
    rolls++;
    if (first == 1 && second == 1) {
      printf("\nCurly\t%d\t%d\tSKUNK", first, second);
      turnScore = 0;
      totalScore = 0;
      turnOver = true;
    }
    else if (first == 1 || second == 1) {
      printf("\nCurly\t%d\t%d\t0", first, second);
      turnScore = 0;
      turnOver = true;
    }
    else {
      turnScore += first + second;
      printf("\nCurly\t%d\t%d\t%d", first, second, first + second);
      if (rolls == 3 || totalScore + turnScore >= 100) turnOver = true;
    }
  }
  totalScore += turnScore;
  printf("\t%d", turnScore);
  printf("\t%d", totalScore);
}

// moe
void moeTurn(int &totalScore) {
  int first, second;
  int turnScore = 0;
  int rolls = 0;
  bool turnOver = false;

  while (!turnOver) {
    first = rollDie();
    second = rollDie();
    rolls++;
    if (first == 1 && second == 1) {
      printf("\nMoe\t%d\t%d\tSKUNK", first, second);
      turnScore = 0;
      totalScore = 0;
      turnOver = true;
    }
    else if (first == 1 || second == 1) {
      printf("\nMoe\t%d\t%d\t0", first, second);
      turnScore = 0;
      turnOver = true;
    }
    else {
      turnScore += first + second;
      printf("\nMoe\t%d\t%d\t%d", first, second, first + second);
      if (totalScore + turnScore >= 100) turnOver = true;
    }
  }
  totalScore += turnScore;
  printf("\t%d", turnScore);
  printf("\t%d", totalScore);
}

int rollDie(int sides) {
  return rand() % sides + 1;
}

