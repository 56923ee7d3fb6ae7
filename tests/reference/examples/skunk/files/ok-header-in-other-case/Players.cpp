#include "stdafx.h"
#include "game.h"
// Larry’s turn comes first
// larry
void larryTurn(int &points)
{
   int x, y;
   int sum = 0;
   int n = 0;
   bool done = false;

   cout << "Larry, its your turn" << endl;
   while (!done)
   {
      x = dice();
      y = dice();
      n++;
      if (x == 1 && y == 1)
      {
         cout << "    You rolled " << x << " and " << y << ". That's SKUNK" << endl;
         sum = 0;
         points = 0;
         done = true;
      }
      else if (x == 1 || y == 1)
      {
         cout << "    You rolled " << x << " and " << y << ". That's 0" << endl;
         sum = 0;
         done = true;
      }
      else
      {
         sum += x + y;
         cout << "    You rolled " << x << " and " << y << ". That's " << x + y << endl;
         if (n == 1) done = true;
      }
   }
   points += sum;
   cout << "That's " << sum << " points for your turn" << endl;
   cout << "Total points = " << points << endl << endl;
}

// curly
void curlyTurn(int &points)
{
   int x, y;
   int sum = 0;
   int n = 0;
   bool done = false;

   cout << "Curly, its your turn" << endl;
   while (!done)
   {
      x = dice();
      y = dice();
      n++;
      if (x == 1 && y == 1)
      {
         cout << "    You rolled " << x << " and " << y << ". That's SKUNK" << endl;
         sum = 0;
         points = 0;
         done = true;
      }
      else if (x == 1 || y == 1)
      {
         cout << "    You rolled " << x << " and " << y << ". That's 0" << endl;
         sum = 0;
         done = true;
      }
      else
      {
         sum += x + y;
         cout << "    You rolled " << x << " and " << y << ". That's " << x + y << endl;
         if (n == 3 || points + sum >= 100) done = true;
      }
   }
   points += sum;
   cout << "That's " << sum << " points for your turn" << endl;
   cout << "Total points = " << points << endl << endl;
}

// moe
void moeTurn(int &points)
{
   int x, y;
   int sum = 0;
   int n = 0;
   bool done = false;

   cout << "Moe, its your turn" << endl;
   while (!done)
   {
      x = dice();
      y = dice();
      n++;
      if (x == 1 && y == 1)
      {
         cout << "    You rolled " << x << " and " << y << ". That's SKUNK" << endl;
         sum = 0;
         points = 0;
         done = true;
      }
      else if (x == 1 || y == 1)
      {
         cout << "    You rolled " << x << " and " << y << ". That's 0" << endl;
         sum = 0;
         done = true;
      }
      else
      {
         sum += x + y;
         cout << "    You rolled " << x << " and " << y << ". That's " << x + y << endl;
         if (points + sum >= 100) done = true;
      }
   }
   points += sum;
   cout << "That's " << sum << " points for your turn" << endl;
   cout << "Total points = " << points << endl << endl;
}

