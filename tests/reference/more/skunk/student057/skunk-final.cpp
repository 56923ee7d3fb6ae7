#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void rollEm(int &a, int &b);
void turn(string name, int max, int &score);
void youWin(string name, int score = 100);

int main()
{
  int score[3] = {0, 0, 0};
  string name[3] = {"Larry", "Curly", "Moe"};
  int max[3] = {1, 3, 100};
  srand(time(0));
  while (true)
    for (int i = 0; i <= 2; i++)
    {
      turn(name[i], max[i], score[i]);
      if (score[i] >= 100)
      {
        youWin(name[i]);
        return 0;
      }
      cout << "Total points = " << score[i] << endl << endl;
    }
}

void rollEm(int &a, int &b)
{
  a = rand() % 60 / 10 + 1;
  b = rand() % 60 / 10 + 1;
  cout << "    You rolled " << a << " and " << b << ". That's ";
}

void turn(string name, int max, int &score)
{
  int a, b, got = 0;
  cout << name << ", its your turn" << endl;
  while (max > 0 && got + score < 100)
  {
    rollEm(a, b);
    max--;
    if (a == 1 && b == 1) { cout << "SKUNK" << endl; score = 0; got = 0; max = 0; }
    else if (a == 1 || b == 1) { cout << a + b << endl; got = 0; max = 0; }
    else { cout << a + b << endl; got += a + b; }
  }
  score += got;
  cout << "That's " << got << " points for your turn" << endl;
}

void youWin(string name, int score)
{
  cout << name << " won the game with " << score << " points" << endl;
}
