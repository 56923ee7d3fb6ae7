#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int spot(int most = 6);
int chuck(int &pts);
void go(string who, int &pts, int goes, int stopAt);

int main() {
  srand(time(0));
  int pts[] = {0, 0, 0};
  string who[] = {"Larry", "Curly", "Moe"};
  int goes[] = {1, 3, 400};
  int stopAt[] = {100, 100, 50};  // Moe quits at 50 or he would never score
  int i = 0;
  while (1) {
    go(who[i], pts[i], goes[i], stopAt[i]);
    if (pts[i] >= 100) break;
    i = (i + 1) % 3;
  }
  cout << "Game over! " << who[i] << " is the winner with " << pts[i] << " points." << endl;
}

int spot(int most) { return most * (rand() / (RAND_MAX + 1.0)) + 1; }

int chuck(int &pts) {
  int a = spot(), b = spot();
  cout << "   You threw a " << a << " and a " << b << ", worth ";
  if (a == 1 && b == 1) { cout << "SKUNK" << endl; pts = 0; return 0; }
  int w = (a == 1 || b == 1) ? 0 : a + b;
  cout << w << endl;
  return w;
}

void go(string who, int &pts, int goes, int stopAt) {
  cout << "It is " << who << "'s turn." << endl;
  int now = 0;
  while (goes-- && now < stopAt && now + pts < 100) {
    int w = chuck(pts);
    if (w == 0) { now = 0; break; }
    now += w;
  }
  pts += now;
  cout << who << " scored " << now << " this turn." << endl;
  cout << who << " now has " << pts << " points in total." << endl << endl;
}
