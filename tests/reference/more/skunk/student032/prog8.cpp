#include <iostream>
#include <ctime>
#include <cstdlib>
using namespace std;

void toss (int& a, int& b);
void header (string n, string msg = ", its your turn");
int play (int times, int old);

int main ()
  {
  srand (time (0));
  string n[] = {"Larry", "Curly", "Moe"};
  int times[] = {1, 3, 777}, sc[] = {0, 0, 0};
  for (int z = 0; z < 3; z++)
    {
    header (n[z]);
    sc[z] = play (times[z], sc[z]);
    if (sc[z] >= 100)
      {
      header (n[z], " won the game with " + to_string (sc[z]) + " points");
      break;
      }
    cout << "Total points = " << sc[z] << "\n\n";
    if (z == 2) z = -1;
    }
  }

void toss (int& a, int& b)
  {
  a = 1 + rand () % 6;
  b = 1 + rand () % 5;
  }

void header (string n, string msg)
  {
  cout << n << msg << "\n";
  }

int play (int times, int old)
  {
  int a, b, add = 0;
  while (times != 0 && old + add < 100)
    {
    toss (a, b);
    times--;
    add += a + b;
    cout << "    You rolled " << a << " and " << b << ". That's ";
    if (a != 1 && b != 1) cout << a + b << "\n";
    else if (a != b) { cout << "0\n"; add = times = 0; }
    else { cout << "SKUNK\n"; old = add = times = 0; }
    }
  cout << "That's " << add << " points for your turn\n";
  return old + add;
  }
