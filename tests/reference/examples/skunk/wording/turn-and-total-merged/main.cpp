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
  int limits[3] = {1, 4, 1000};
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
  int d1, d2;
  int pts = 0;
  int rolls = 0;
  bool done = false;

  cout << name << ", its your turn" << endl;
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
      if (rolls == maxRolls || score + pts >= 100) done = true;
    }
  }
  score += pts;
  cout << "That's " << pts << " points, for a total of " << score << endl << endl;
}

void showWinner(string name, int score)
{
  cout << name << " won the game with " << score << " points" << endl;
}

int rollDie(int sides)
{
  return rand() % sides + 1;
}

