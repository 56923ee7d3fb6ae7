#include "Game.hpp"
void takeTurn(string name, int &score, int maxRolls)
{
   int d1, d2;
   int pts = 0;
   int count = 0;
   bool end = false;

   cout << name << ", its your turn" << endl;
   while (!end)
   {
      d1 = rollDie();
      d2 = rollDie();
      count++;
      if (d1 == 1 && d2 == 1)
      {
         cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
         pts = 0;
         score = 0;
         end = true;
      }
      else if (d1 == 1 || d2 == 1)
      {
         cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
         pts = 0;
         end = true;
      }
      else
      {
         pts += d1 + d2;
         cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
         if (count == maxRolls || score + pts >= 100) end = true;
      }
   }
   score += pts;
   cout << "That's " << pts << " points for your turn" << endl;
   cout << "Total points = " << score << endl << endl;
}

void showWinner(string name, int score)
{
   cout << name << " won the game with " << score << " points" << endl;
}

int rollDie(int sides)
{
   return (int)(random() % sides) + 1;
}

