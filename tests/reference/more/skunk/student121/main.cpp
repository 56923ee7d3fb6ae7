#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

const string NAMES[3] = {"Larry", "Curly", "Moe"};
const int LIMIT[3] = {1, 3, 1000};

int rollDie(int sides = 6);
void takeTurn(int who, int& total);
bool hasWon(int total);

int main() {
  int score[3] = {0, 0, 0};
  int who = 0;
  for (;;) {
    cout << "Now playing: " << NAMES[who] << "\n";
    takeTurn(who, score[who]);
    if (hasWon(score[who])) break;
    cout << NAMES[who] << " now has " << score[who] << " points\n\n";
    who = (who + 1) % 3;
  }
  cout << "Winner: " << NAMES[who] << ", final score " << score[who] << endl;
}

int rollDie(int sides) {
  static unsigned long state = time(0);
    state = (state * 1103515245 + 12345) % 2147483648UL;
    return (state / 65536) % sides + 1;
}

void takeTurn(int who, int& total) {
  int turn = 0;
  for (int n = 1; n <= LIMIT[who]; n++) {
    int d1 = rollDie(), d2 = rollDie();
    cout << "\tRoll " << n << ": " << d1 << " + " << d2 << " = ";
    if (d1 == 1 && d2 == 1) {
      cout << "SKUNK\n"; total = 0; turn = 0; break;
    } else if (d1 == 1 || d2 == 1) {
      cout << "0\n"; turn = 0; break;
    }
    cout << d1 + d2 << "\n";
    turn += d1 + d2;
    if (who == 1 ? total + turn > 100 : total + turn >= 100) break;
  }
  total += turn;
  cout << "Points this turn: " << turn << "\n";
}

bool hasWon(int total) {
  return total >= 100;
}
