#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
using namespace std;


int larryTurn(int score);
int curlyTurn(int score);
int moeTurn(int score);
int rollDie(int sides = 6);

int main()
{
   int larry = 0, curly = 0, moe = 0;
   srand(time(0));

   while (true)
   {
      larry = larryTurn(larry);
      if (larry >= 100)
      {
         cout << "Larry won the game with " << larry << " points" << endl;
         break;
      }
      curly = curlyTurn(curly);
      if (curly >= 100)
      {
         cout << "Curly won the game with " << curly << " points" << endl;
         break;
      }
      moe = moeTurn(moe);
      if (moe >= 100)
      {
         cout << "Moe won the game with " << moe << " points" << endl;
         break;
      }
   }
   return 0;
}

// larry
int larryTurn(int score)
{
   int d1, d2;
   int pts = 0;
   int rolls = 0;
   bool done = false;

   cout << "Larry, its your turn" << endl;
   while (!done)
   {
      d1 = rollDie();
      d2 = rollDie();
      rolls++;
      if (d1 == 1 && d2 == 1)
      {
         cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
         pts = 0;
         score = 0;
         done = true;
      }
      else if (d1 == 1 || d2 == 1)
      {
         cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
         pts = 0;
         done = true;
      }
      else
      {
         pts += d1 + d2;
         cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
         if (rolls == 3 || score + pts >= 100) done = true;
      }
   }
   score += pts;
   cout << "That's " << pts << " points for your turn" << endl;
   cout << "Total points = " << score << endl << endl;
   return score;
}

// curly
int curlyTurn(int score)
{
   int d1, d2;
   int pts = 0;
   int rolls = 0;
   bool done = false;

   cout << "Curly, its your turn" << endl;
   while (!done)
   {
      d1 = rollDie();
      d2 = rollDie();
      rolls++;
      if (d1 == 1 && d2 == 1)
      {
         cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
         pts = 0;
         score = 0;
         done = true;
      }
      else if (d1 == 1 || d2 == 1)
      {
         cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
         score -= pts;
         pts = 0;
         done = true;
      }
      else
      {
         pts += d1 + d2;
         cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
         if (rolls == 3 || score + pts >= 100) done = true;
      }
   }
   score += pts;
   cout << "That's " << pts << " points for your turn" << endl;
   cout << "Total points = " << score << endl << endl;
   return score;
}

// moe
int moeTurn(int score)
{
   int d1, d2;
   int pts = 0;
   int rolls = 0;
   bool done = false;

   printf("Moe, its your turn\n");
   while (!done)
   {
      d1 = rollDie();
      d2 = rollDie();
      rolls++;
      if (d1 == 1 && d2 == 1)
      {
         printf("    You rolled %d and %d. That's SKUNK\n", d1, d2);
         pts = 0;
         score = 0;
         done = true;
      }
      else if (d1 == 1 || d2 == 1)
      {
         printf("    You rolled %d and %d. That's 0\n", d1, d2);
         pts = 0;
         done = true;
      }
      else
      {
         pts += d1 + d2;
         printf("    You rolled %d and %d. That's %d\n", d1, d2, d1 + d2);
         if (score + pts >= 100) done = true;
      }
   }
   score += pts;
   printf("That's %d points for your turn\n", pts);
   printf("Total points = %d\n\n", score);
   return score;
}

int rollDie(int sides)
{
   return rand() % sides + 1;
}

