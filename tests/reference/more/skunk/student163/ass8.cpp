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

	while (larryTotal < 100 && curlyTotal < 100 && moeTotal < 100) {
		larryTurn(larryTotal);
		curlyTurn(curlyTotal);
		moeTurn(moeTotal);
	}
	if (larryTotal >= 100) printf("winner=Larry score=%d\n", larryTotal);
	else if (curlyTotal >= 100) printf("winner=Curly score=%d\n", curlyTotal);
	else printf("winner=Moe score=%d\n", moeTotal);
	return 0;
}

// larry
void larryTurn(int &totalScore) {
	int first, second;
	int turnScore = 0;

	printf("player=Larry\n");
	first = rollDie();
	second = rollDie();
	if (first == 1 && second == 1) {
		printf("d1=%d d2=%d roll=SKUNK\n", first, second);
		turnScore = 0;
		totalScore = 0;
		printf("turn=%d ", turnScore);
		printf("total=%d\n\n", totalScore);
		return;
	}
	if (first == 1 || second == 1) {
		printf("d1=%d d2=%d roll=0\n", first, second);
		turnScore = 0;
		printf("turn=%d ", turnScore);
		printf("total=%d\n\n", totalScore);
		return;
	}
	turnScore += first + second;
	printf("d1=%d d2=%d roll=%d\n", first, second, first + second);
	totalScore += turnScore;
	printf("turn=%d ", turnScore);
	printf("total=%d\n\n", totalScore);
}

// curly
void curlyTurn(int &totalScore) {
	int first, second;
	int turnScore = 0;

	printf("player=Curly\n");
	for (int rolls = 1; rolls <= 3; rolls++) {
		first = rollDie();
		second = rollDie();
		if (first == 1 && second == 1) {
			printf("d1=%d d2=%d roll=SKUNK\n", first, second);
			turnScore = 0;
			totalScore = 0;
			printf("turn=%d ", turnScore);
			printf("total=%d\n\n", totalScore);
			return;
		}
		if (first == 1 || second == 1) {
			printf("d1=%d d2=%d roll=0\n", first, second);
			turnScore = 0;
			printf("turn=%d ", turnScore);
			printf("total=%d\n\n", totalScore);
			return;
		}
		turnScore += first + second;
		printf("d1=%d d2=%d roll=%d\n", first, second, first + second);
		if (totalScore + turnScore >= 100) break;
	}
	totalScore += turnScore;
	printf("turn=%d ", turnScore);
	printf("total=%d\n\n", totalScore);
}

// moe
void moeTurn(int &totalScore) {
	int first, second;
	int turnScore = 0;

	printf("player=Moe\n");
	for (int rolls = 1; ; rolls++) {
		first = rollDie();
		second = rollDie();
		if (first == 1 && second == 1) {
			printf("d1=%d d2=%d roll=SKUNK\n", first, second);
			turnScore = 0;
			totalScore = 0;
			printf("turn=%d ", turnScore);
			printf("total=%d\n\n", totalScore);
			return;
		}
		if (first == 1 || second == 1) {
			printf("d1=%d d2=%d roll=0\n", first, second);
			turnScore = 0;
			printf("turn=%d ", turnScore);
			printf("total=%d\n\n", totalScore);
			return;
		}
		turnScore += first + second;
		printf("d1=%d d2=%d roll=%d\n", first, second, first + second);
		if (totalScore + turnScore >= 100) break;
	}
	totalScore += turnScore;
	printf("turn=%d ", turnScore);
	printf("total=%d\n\n", totalScore);
}

int rollDie(int sides) {
	return rand() % sides + 1;
}

