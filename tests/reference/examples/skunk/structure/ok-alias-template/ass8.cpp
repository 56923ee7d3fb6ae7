#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

const string NAMES[3] = {"Larry", "Curly", "Moe"};
const int LIMIT[3] = {1, 3, 1000};

#define FOREVER for (;;)
#define SAY(x) cout << x
template <class T> using Ref = T&;
typedef unsigned int uint;

int rollDie(int sides = 6), clampScore(int);
static void takeTurn(int who, Ref<int> total);
extern bool hasWon(unsigned total);

int main() {
  srand(time(0));
  int score[3] = {0, 0, 0};
  int who = 0;
  FOREVER {
    cout << NAMES[who] << ", it's your turn\n";
    takeTurn(who, score[who]);
    if (hasWon(score[who])) break;
    cout << "Total points = " << score[who] << "\n\n";
    who = (who + 1) % 3;
  }
  cout << NAMES[who] << " won the game with " << score[who] << " points" << endl;
}

int rollDie(int sides) {
  return rand() % sides + 1;
}

void takeTurn(int who, Ref<int> total) {
  int turn = 0;
  for (int n = 1; n <= LIMIT[who]; n++) {
    int d1 = rollDie(), d2 = rollDie();
    cout << "\tYou rolled " << d1 << " and " << d2 << ".  That's ";
    if (d1 == 1 && d2 == 1) {
      cout << "SKUNK\n"; total = 0; turn = 0; break;
    } else if (d1 == 1 || d2 == 1) {
      SAY("0\n"); turn = 0; break;
    }
    cout << d1 + d2 << "\n";
    turn += d1 + d2;
    if (total + turn >= 100) break;
  }
  total += turn;
  cout << "That's " << turn << " points for your turn\n";
}

int clampScore(int s) { return s < 0 ? 0 : s; }

bool hasWon(uint total) {
  return total >= 100;
}
