#include <iostream>
#include <random>
#include <ctime>
using namespace std;

enum Who { LARRY, CURLY, MOE };
int rollsWanted(Who w);
string text(Who w);
void turn(Who w, int *total, default_random_engine *e, int goal = 100);

int main() {
   default_random_engine e(time(0));
   e();
   int total[3] = {0, 0, 0};
   Who w = LARRY;
   for (;;) {
      turn(w, &total[w], &e);
      if (total[w] >= 100) break;
      cout << "Total points = " << total[w] << endl << endl;
      w = Who((w + 1) % 3);
   }
   cout << text(w) << " won the game with " << total[w] << " points" << endl;
}

int rollsWanted(Who w) {
   int n = 0;
   switch (w) {
      case LARRY: n = 1;
      case CURLY: n = 3; break;
      case MOE: n = 1000; break;
   }
   return n;
}

string text(Who w) { return w == MOE ? "Moe" : w == CURLY ? "Curly" : "Larry"; }

void turn(Who w, int *total, default_random_engine *e, int goal) {
   uniform_int_distribution<unsigned> u(1, 6);
   int pts = 0;
   cout << text(w) << ", its your turn" << endl;
   for (int i = rollsWanted(w); i && *total + pts < goal; --i) {
      int a = u(*e), b = u(*e);
      cout << "    You rolled " << a << " and " << b << ". That's ";
      if (a == 1 && b == 1) { cout << "SKUNK" << endl; *total = pts = 0; break; }
      if (a == 1 || b == 1) { cout << 0 << endl; pts = 0; break; }
      cout << a + b << endl;
      pts += a + b;
   }
   *total += pts;
   cout << "That's " << pts << " points for your turn" << endl;
}
