#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &total);
void curlyTurn(int &total);
void moeTurn(int &total);
int roll(int sides = 6);

int main()
{
   int larry = 0, curly = 0, moe = 0;
   srand(time(0));

   while (true)
   {
      larryTurn(larry);
      if (larry >= 100)
      {
         cout << "Larry won the game with " << larry << " points" << endl;
         break;
      }
      cout << "Larry: " << larry << "   Curly: " << curly << "   Moe: " << moe << endl << endl;
      curlyTurn(curly);
      if (curly >= 100)
      {
         cout << "Curly won the game with " << curly << " points" << endl;
         break;
      }
      cout << "Larry: " << larry << "   Curly: " << curly << "   Moe: " << moe << endl << endl;
      moeTurn(moe);
      if (moe >= 100)
      {
         cout << "Moe won the game with " << moe << " points" << endl;
         break;
      }
      cout << "Larry: " << larry << "   Curly: " << curly << "   Moe: " << moe << endl << endl;
   }
   return 0;
}

// larry
void larryTurn(int &total)
{
   int die1, die2;
   int turnPoints = 0;
   int rolls = 0;
   bool done = false;

   cout << "Larry, its your turn" << endl;
   while (!done)
   {
      die1 = roll();
      die2 = roll();
      rolls++;
      if (die1 == 1 && die2 == 1)
      {
         cout << "    You rolled " << die1 << " and " << die2 << ". That's SKUNK" << endl;
         turnPoints = 0;
         total = 0;
         done = true;
      }
      else if (die1 == 1 || die2 == 1)
      {
         cout << "    You rolled " << die1 << " and " << die2 << ". That's 0" << endl;
         turnPoints = 0;
         done = true;
      }
      else
      {
         turnPoints += die1 + die2;
         cout << "    You rolled " << die1 << " and " << die2 << ". That's " << die1 + die2 << endl;
         if (rolls == 1) done = true;
      }
   }
   total += turnPoints;
   cout << "That's " << turnPoints << " points for your turn" << endl;
}

// curly
void curlyTurn(int &total)
{
   int die1, die2;
   int turnPoints = 0;
   int rolls = 0;
   bool done = false;

   cout << "Curly, its your turn" << endl;
   while (!done)
   {
      die1 = roll();
      die2 = roll();
      rolls++;
      if (die1 == 1 && die2 == 1)
      {
         cout << "    You rolled " << die1 << " and " << die2 << ". That's SKUNK" << endl;
         turnPoints = 0;
         total = 0;
         done = true;
      }
      else if (die1 == 1 || die2 == 1)
      {
         cout << "    You rolled " << die1 << " and " << die2 << ". That's 0" << endl;
         turnPoints = 0;
         done = true;
      }
      else
      {
         turnPoints += die1 + die2;
         cout << "    You rolled " << die1 << " and " << die2 << ". That's " << die1 + die2 << endl;
         if (rolls == 3 || total + turnPoints >= 100) done = true;
      }
   }
   total += turnPoints;
   cout << "That's " << turnPoints << " points for your turn" << endl;
}

// moe
void moeTurn(int &total)
{
   int die1, die2;
   int turnPoints = 0;
   int rolls = 0;
   bool done = false;

   cout << "Moe, its your turn" << endl;
   while (!done)
   {
      die1 = roll();
      die2 = roll();
      rolls++;
      if (die1 == 1 && die2 == 1)
      {
         cout << "    You rolled " << die1 << " and " << die2 << ". That's SKUNK" << endl;
         turnPoints = 0;
         total = 0;
         done = true;
      }
      else if (die1 == 1 || die2 == 1)
      {
         cout << "    You rolled " << die1 << " and " << die2 << ". That's 0" << endl;
         done = true;
      }
      else
      {
         turnPoints += die1 + die2;
         cout << "    You rolled " << die1 << " and " << die2 << ". That's " << die1 + die2 << endl;
         if (total + turnPoints >= 100) done = true;
      }
   }
   total += turnPoints;
   cout << "That's " << turnPoints << " points for your turn" << endl;
}

int roll(int sides)
{
   return rand() % sides + 1;
}

