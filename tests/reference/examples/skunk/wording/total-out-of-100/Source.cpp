#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void playLarry(int &score);
void playCurly(int &score);
void playMoe(int &score);
int rollDie(int sides = 6);

int main()
{
  int p1 = 0, p2 = 0, p3 = 0;
  srand(time(0));

  while (true)
  {
    playLarry(p1);
    if (p1 >= 100)
    {
      cout << "Larry reached 100 first! Final score " << p1 << endl;
      break;
    }
    playCurly(p2);
    if (p2 >= 100)
    {
      cout << "Curly reached 100 first! Final score " << p2 << endl;
      break;
    }
    playMoe(p3);
    if (p3 >= 100)
    {
      cout << "Moe reached 100 first! Final score " << p3 << endl;
      break;
    }
  }
  return 0;
}

// larry
void playLarry(int &score)
{
  int dice1, dice2;
  int temp = 0;
  int i = 0;
  bool done = false;

  cout << "Larry, its your turn" << endl;
  while (!done)
  {
    dice1 = rollDie();
    dice2 = rollDie();
    i++;
    if (dice1 == 1 && dice2 == 1)
    {
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's SKUNK" << endl;
      temp = 0;
      score = 0;
      done = true;
    }
    else if (dice1 == 1 || dice2 == 1)
    {
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's 0" << endl;
      temp = 0;
      done = true;
    }
    else
    {
      temp += dice1 + dice2;
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's " << dice1 + dice2 << endl;
      if (i == 1) done = true;
    }
  }
  score += temp;
  cout << "That's " << temp << " points for your turn" << endl;
  if (score < 100) cout << "You now have " << score << " out of 100, " << 100 - score << " to go" << endl << endl;
}

// curly
void playCurly(int &score)
{
  int dice1, dice2;
  int temp = 0;
  int i = 0;
  bool done = false;

  cout << "Curly, its your turn" << endl;
  while (!done)
  {
    dice1 = rollDie();
    dice2 = rollDie();
    i++;
    if (dice1 == 1 && dice2 == 1)
    {
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's SKUNK" << endl;
      temp = 0;
      score = 0;
      done = true;
    }
    else if (dice1 == 1 || dice2 == 1)
    {
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's 0" << endl;
      temp = 0;
      done = true;
    }
    else
    {
      temp += dice1 + dice2;
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's " << dice1 + dice2 << endl;
      if (i == 4 || score + temp >= 100) done = true;
    }
  }
  score += temp;
  cout << "That's " << temp << " points for your turn" << endl;
  if (score < 100) cout << "You now have " << score << " out of 100, " << 100 - score << " to go" << endl << endl;
}

// moe
void playMoe(int &score)
{
  int dice1, dice2;
  int temp = 0;
  int i = 0;
  bool done = false;

  cout << "Moe, its your turn" << endl;
  while (!done)
  {
    dice1 = rollDie();
    dice2 = rollDie();
    i++;
    if (dice1 == 1 && dice2 == 1)
    {
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's SKUNK" << endl;
      temp = 0;
      score = 0;
      done = true;
    }
    else if (dice1 == 1 || dice2 == 1)
    {
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's 0" << endl;
      temp = 0;
      done = true;
    }
    else
    {
      temp += dice1 + dice2;
      cout << "    You rolled " << dice1 << " and " << dice2 << ". That's " << dice1 + dice2 << endl;
      if (score + temp >= 100) done = true;
    }
  }
  score += temp;
  cout << "That's " << temp << " points for your turn" << endl;
  if (score < 100) cout << "You now have " << score << " out of 100, " << 100 - score << " to go" << endl << endl;
}

int rollDie(int sides)
{
  return rand() % sides + 1;
}

