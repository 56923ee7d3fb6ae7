// The turn is a recursive function. It returns the points, or -1 for a skunk.
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int rollDie(int sides = 6);
int keepRolling(int rollsLeft, int needed, int soFar);
bool turn(string name, int rolls, int& score);

int main()
{
   srand(time(0));
   int larryScore = 0;
   int curlyScore = 0;
   int moeScore = 0;
   bool over = false;
   while (!over)
   {
      over = turn("Larry", 1, larryScore);
      if (!over) turn("Curly", 3, curlyScore);
      if (!over) over = turn("Moe", 99, moeScore);
   }
   return 0;
}

int keepRolling(int rollsLeft, int needed, int soFar)
{
   if (rollsLeft == 0 || soFar >= needed)
      return soFar;
   int die1 = rollDie();
   int die2 = rollDie();
   cout << "    You rolled " << die1 << " and " << die2 << ". That's ";
   if (die1 == 1 && die2 == 1)
   {
      cout << "SKUNK" << endl;
      return -1;
   }
   if (die1 == 1 || die2 == 1)
   {
      cout << 0 << endl;
      return 0;
   }
   cout << die1 + die2 << endl;
   return keepRolling(rollsLeft - 1, needed, soFar + die1 + die2);
}

bool turn(string name, int rolls, int& score)
{
   cout << name << ", its your turn" << endl;
   int earned = keepRolling(rolls, 100 - score, rolls <= 3 ? rolls : 0);
   if (earned == -1)
   {
      earned = 0;
      score = 0;
   }
   score = score + earned;
   cout << "That's " << earned << " points for your turn" << endl;
   if (score >= 100)
   {
      cout << name << " won the game with " << score << " points" << endl;
      return true;
   }
   cout << "Total points = " << score << endl << endl;
   return false;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}
