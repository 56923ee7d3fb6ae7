#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Dice { int left; int right; };
Dice shake();
bool keepsGoing(char who, int count, const Dice &last);
bool turn(string name, int &total, int goal = 100);

int main()
{
  srand(time(0));
  int t1 = 0, t2 = 0, t3 = 0;
  for (;;)
  {
    if (turn("Larry", t1)) return 0;
    if (turn("Curly", t2)) return 0;
    if (turn("Moe", t3)) return 0;
  }
}

Dice shake()
{
  int n = rand() % 36;
  return Dice{n % 6 + 1, n / 6 + 1};
}

bool keepsGoing(char who, int count, const Dice &last)
{
  if (who == 'L') return last.left == last.right; // doubles go again (from assignment 6)
  if (who == 'C') return count < 3;
  return true;
}

bool turn(string name, int &total, int goal)
{
  Dice d;
  int count = 0, pts = 0;
  cout << name << ", its your turn\n";
  do
  {
    d = shake();
    count++;
    cout << "    You rolled " << d.left << " and " << d.right << ". That's ";
    if (d.left == 1 || d.right == 1)
    {
      pts = 0;
      if (d.left == d.right) { total = 0; cout << "SKUNK\n"; }
      else cout << "0\n";
      break;
    }
    pts += d.left + d.right;
    cout << d.left + d.right << "\n";
  } while (total + pts < goal && keepsGoing(name[0], count, d));
  total += pts;
  cout << "That's " << pts << " points for your turn\n";
  if (total >= goal) cout << name << " won the game with " << total << " points\n";
  else cout << "Total points = " << total << "\n\n";
  return total >= goal;
}
