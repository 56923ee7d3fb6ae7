#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void takeTurn(string name, int &score, int maxRolls);
void showWinner(string name, int score);
int rollDie(int sides = 6);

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

void takeTurn(string name, int &score, int maxRolls)
{
  int dice1, dice2;
  int temp = 0;
  int i = 0;
  bool done = false;

  cout << name << ", its your turn" << endl;
  while (!done)
  {
    dice1 = rollDie();
    dice2 = rollDie();
    i++;
    if (dice1 == 1 && dice2 == 1)
    {
      cout << "    You got SKUNK by rolling " << dice1 << " and " << dice2 << endl;
      temp = 0;
      done = true;
    }
    else if (dice1 == 1 || dice2 == 1)
    {
      cout << "    You got 0 by rolling " << dice1 << " and " << dice2 << endl;
      temp = 0;
      done = true;
    }
    else
    {
      temp += dice1 + dice2;
      cout << "    You got " << dice1 + dice2 << " by rolling " << dice1 << " and " << dice2 << endl;
      if (i == maxRolls || score + temp >= 100) done = true;
    }
  }
  score += temp;
  cout << "That's " << temp << " points for your turn" << endl;
  cout << "Total points = " << score << endl << endl;
}

void showWinner(string name, int score)
{
  cout << name << " won the game with " << score << " points" << endl;
}

int rollDie(int sides)
{
  return rand() % sides + 1;
}

