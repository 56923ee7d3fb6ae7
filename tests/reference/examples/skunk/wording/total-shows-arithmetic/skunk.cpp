#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void takeTurn(string name, int &total, int maxRolls);
void showWinner(string name, int total);
int roll(int sides = 6);

int main()
{
  string names[3] = {"Larry", "Curly", "Moe"};
  int totals[3] = {0, 0, 0};
  int limits[3] = {1, 3, 1000};
  int who = 0;
  srand(time(0));

  while (true)
  {
    takeTurn(names[who], totals[who], limits[who]);
    if (totals[who] >= 100) break;
    who = (who + 1) % 3;
  }
  showWinner(names[who], totals[who]);
  return 0;
}

void takeTurn(string name, int &total, int maxRolls)
{
  int die1, die2;
  int turnPoints = 0;
  int before = total;
  int rolls = 0;
  bool done = false;

  cout << name << ", its your turn" << endl;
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
      if (rolls == maxRolls || (name == "Moe" && total + turnPoints >= 100)) done = true;
    }
  }
  before = total;
  total += turnPoints;
  cout << "That's " << turnPoints << " points for your turn" << endl;
  cout << before << " + " << turnPoints << " = " << total << " total" << endl << endl;
}

void showWinner(string name, int total)
{
  cout << name << " won the game with " << total << " points" << endl;
}

int roll(int sides)
{
  return rand() % sides + 1;
}

