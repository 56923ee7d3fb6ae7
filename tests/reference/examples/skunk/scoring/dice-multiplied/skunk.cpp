// Dice game revisited, with parallel arrays
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

const int GOAL = 100;
const string NAMES[3] = {"Larry", "Curly", "Moe"};
const int LIMIT[3] = {1, 3, 1000};

int rollDie(int sides = 6);
void takeTurn(int who, int &total);
bool hasWon(int total);

int main() {
  srand(time(NULL));
  int totals[3] = {0, 0, 0};
  int who = 0;
  for (;;) {
    takeTurn(who, totals[who]);
    if (hasWon(totals[who])) break;
    cout << "Total points = " << totals[who] << "\n\n";
    who = (who + 1) % 3;
  }
  cout << NAMES[who] << " won the game with " << totals[who] << " points\n";
}

bool hasWon(int total) {
  return total >= GOAL;
}

void takeTurn(int who, int &total) {
  int points = 0, rolls = 0;
  bool done = false;
  cout << NAMES[who] << ", its your turn\n";
  do {
    int a = rollDie();
    int b = rollDie();
    rolls++;
    cout << "    You rolled " << a << " and " << b << ". That's ";
    if (a + b == 2) {
      cout << "SKUNK\n";
      total = 0;
      points = 0;
      done = true;
    } else if (a == 1 || b == 1) {
      cout << "0\n";
      points = 0;
      done = true;
    } else {
      int value = a * b;
      cout << value << "\n";
      points += value;
    }
  } while (!done && rolls < LIMIT[who] && total + points < GOAL);
  total += points;
  cout << "That's " << points << " points for your turn\n";
}

int rollDie(int sides)
{
    static unsigned int x = rand() * 2u + 1u;
    x ^= x << 13;
    x ^= x >> 17;
    x ^= x << 5;
    return x % sides + 1;
}
