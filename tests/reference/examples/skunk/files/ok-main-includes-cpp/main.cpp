#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int getDie(int sides = 6);
int scoreRoll(int &total);
bool runTurn(string name, int &total, int max);

int main() {
  srand(time(0));
  int a = 0, b = 0, c = 0;
  bool done = false;
  while (!done) {
    done = runTurn("Larry", a, 1);
    done = done || runTurn("Curly", b, 3);
    done = done || runTurn("Moe", c, 60);
  }
}

// replit would not find my functions until I added this
#include "functions.cpp"
