#include <functional>
#include <iostream>
#include <random>
using namespace std;
using Die = function<int()>;

void careful(Die& die, string name, int& total, int n = 1);
void reckless(Die& die, int& total);
bool over(string name, int total);

int main() {
  Die die = bind(uniform_int_distribution<int>(1, 6), mt19937(random_device()()));
  int l = 0, c = 0, m = 0;
  for (;;) {
    careful(die, "Larry", l);     if (over("Larry", l)) break;
    careful(die, "Curly", c, 3);  if (over("Curly", c)) break;
    reckless(die, m);             if (over("Moe", m)) break;
  }
}

void careful(Die& die, string name, int& total, int n) {
  cout << name << ", its your turn\n";
  int pts = 0;
  while (n-- && total + pts < 100) {
    int d1 = die(), d2 = die();
    cout << "    You rolled " << d1 << " and " << d2 << ". That's ";
    if (d1 == 1 && d2 == 1) { cout << "SKUNK\n"; total = pts = 0; break; }
    if (d1 == 1 || d2 == 1) { cout << "0\n"; pts = 0; break; }
    cout << d1 + d2 << "\n";
    pts += d1 + d2;
  }
  total += pts;
  cout << "That's " << pts << " points for your turn\n";
}

void reckless(Die& die, int& total) {
  cout << "Moe, its your turn\n";
  int pts = 0;
  while (total + pts < 100) {
    int d1 = die(), d2 = die();
    cout << "    You rolled " << d1 << " and " << d2 << ". That's ";
    if (d1 == 1 && d2 == 1) { cout << "SKUNK\n"; total = pts = 0; break; }
    if (d1 == 1 || d1 == 1) { cout << "0\n"; pts = 0; break; }
    cout << d1 + d2 << "\n";
    pts += d1 + d2;
  }
  total += pts;
  cout << "That's " << pts << " points for your turn\n";
}

bool over(string name, int total) {
  if (total < 100) { cout << "Total points = " << total << "\n\n"; return false; }
  cout << name << " won the game with " << total << " points\n";
  return true;
}
