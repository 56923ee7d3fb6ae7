// Challenge from my roommate: no loops anywhere.
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void larry(int l = 0, int c = 0, int m = 0);
void curly(int l, int c, int m);
void moe(int l, int c, int m);
int rolls(int &total, int left, int sofar = 0);
void finish(string name, int &total, int left);

int main() { srand(time(0)); larry(); }

void larry(int l, int c, int m) { finish("Larry", l, 1); curly(l, c, m); }
void curly(int l, int c, int m) { finish("Curly", c, 3); moe(l, c, m); }
void moe(int l, int c, int m)   { finish("Moe", m, -1);  larry(l, c, m); }

int rolls(int &total, int left, int sofar)
{
  if (left == 0 || total + sofar >= 100) return sofar;
  int u = rand() / 7 % 6 + 1; // read that the low bits are bad
  int v = rand() / 7 % 6 + 1;
  cout << "    You rolled " << u << " and " << v << ". That's ";
  if (u + v == 2) { cout << "SKUNK\n"; return total = 0; }
  if (u == 1 || v == 1) { cout << "0\n"; return 0; }
  cout << u + v << "\n";
  return rolls(total, left - 1, sofar + u + v);
}

void finish(string name, int &total, int left)
{
  cout << name << ", its your turn\n";
  int got = rolls(total, left);
  total += got;
  cout << "That's " << got << " points for your turn\n";
  if (total >= 100)
  {
    cout << name << " won the game with " << total << " points" << endl;
    exit(0);
  }
  cout << "Total points = " << total << "\n\n";
}
