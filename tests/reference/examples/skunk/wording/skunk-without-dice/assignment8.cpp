#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &points);
void curlyTurn(int &points);
void moeTurn(int &points);
int dice(int sides = 6);

int main() {
   int larry = 0, curly = 0, moe = 0;
   srand(time(0));

   while (true) {
      larryTurn(larry);
      if (larry >= 100) {
         cout << "Larry won the game with " << larry << " points" << endl;
         break;
      }
      curlyTurn(curly);
      if (curly >= 100) {
         cout << "Curly won the game with " << curly << " points" << endl;
         break;
      }
      moeTurn(moe);
      if (moe >= 100) {
         cout << "Moe won the game with " << moe << " points" << endl;
         break;
      }
   }
   return 0;
}

// larry
void larryTurn(int &points) {
   int x, y;
   int sum = 0;

   cout << "Larry, its your turn" << endl;
   x = dice();
   y = dice();
   if (x == 1 && y == 1) {
      cout << "    SKUNK!" << endl;
      sum = 0;
      points = 0;
      cout << "That's " << sum << " points for your turn" << endl;
      cout << "Total points = " << points << endl << endl;
      return;
   }
   if (x == 1 || y == 1) {
      cout << "    You rolled " << x << " and " << y << ". That's 0" << endl;
      sum = 0;
      cout << "That's " << sum << " points for your turn" << endl;
      cout << "Total points = " << points << endl << endl;
      return;
   }
   sum += x + y;
   cout << "    You rolled " << x << " and " << y << ". That's " << x + y << endl;
   points += sum;
   cout << "That's " << sum << " points for your turn" << endl;
   cout << "Total points = " << points << endl << endl;
}

// curly
void curlyTurn(int &points) {
   int x, y;
   int sum = 0;

   cout << "Curly, its your turn" << endl;
   for (int n = 1; n <= 3; n++) {
      x = dice();
      y = dice();
      if (x == 1 && y == 1) {
         cout << "    SKUNK!" << endl;
         sum = 0;
         points = 0;
         cout << "That's " << sum << " points for your turn" << endl;
         cout << "Total points = " << points << endl << endl;
         return;
      }
      if (x == 1 || y == 1) {
         cout << "    You rolled " << x << " and " << y << ". That's 0" << endl;
         sum = 0;
         cout << "That's " << sum << " points for your turn" << endl;
         cout << "Total points = " << points << endl << endl;
         return;
      }
      sum += x + y;
      cout << "    You rolled " << x << " and " << y << ". That's " << x + y << endl;
      if (sum >= 15 || points + sum >= 100) break;
   }
   points += sum;
   cout << "That's " << sum << " points for your turn" << endl;
   cout << "Total points = " << points << endl << endl;
}

// moe
void moeTurn(int &points) {
   int x, y;
   int sum = 0;

   cout << "Moe, its your turn" << endl;
   for (int n = 1; ; n++) {
      x = dice();
      y = dice();
      if (x == 1 && y == 1) {
         cout << "    SKUNK!" << endl;
         sum = 0;
         points = 0;
         cout << "That's " << sum << " points for your turn" << endl;
         cout << "Total points = " << points << endl << endl;
         return;
      }
      if (x == 1 || y == 1) {
         cout << "    You rolled " << x << " and " << y << ". That's 0" << endl;
         sum = 0;
         cout << "That's " << sum << " points for your turn" << endl;
         cout << "Total points = " << points << endl << endl;
         return;
      }
      sum += x + y;
      cout << "    You rolled " << x << " and " << y << ". That's " << x + y << endl;
      if (points + sum >= 100) break;
   }
   points += sum;
   cout << "That's " << sum << " points for your turn" << endl;
   cout << "Total points = " << points << endl << endl;
}

int dice(int sides) {
   return rand() % sides + 1;
}

