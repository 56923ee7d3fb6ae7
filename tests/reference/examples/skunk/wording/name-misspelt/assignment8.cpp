#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &points);
void curlyTurn(int &points);
void moeTurn(int &points);
int dice(int sides = 6);

int main()
{
  int larry = 0, curly = 0, moe = 0;
  srand(time(0));

  while (true)
  {
    larryTurn(larry);
    if (larry > 100)
    {
      cout << "Larry won the game with " << larry << " points" << endl;
      break;
    }
    curlyTurn(curly);
    if (curly > 100)
    {
      cout << "Curley won the game with " << curly << " points" << endl;
      break;
    }
    moeTurn(moe);
    if (moe > 100)
    {
      cout << "Moe won the game with " << moe << " points" << endl;
      break;
    }
  }
  return 0;
}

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

  cout << "Curley, its your turn" << endl;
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
      if (n == 3 || points + sum > 100) done = true;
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
      if (points + sum > 100) done = true;
    }
  }
  points += sum;
  cout << "That's " << sum << " points for your turn" << endl;
  cout << "Total points = " << points << endl << endl;
}

int dice(int sides)
{
  return rand() % sides + 1;
}

