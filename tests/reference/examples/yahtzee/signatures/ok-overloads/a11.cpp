// I practiced overloading and default arguments like in chapter 6
#include <iostream>
#include <vector>
using namespace std;

int sumOfValue(vector<int> v, int value)
{
   int sum = 0;
   for (unsigned i = 0; i < v.size(); i++)
      if (v.at(i) == value)
         sum += value;
   return sum;
}
int sumOfValue(int dice[], int value, int howMany = 5)
{
   return sumOfValue(vector<int>(dice, dice + howMany), value);
}
int sumOfValue(int dice[])
{
   return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
}
bool threeOfAKind(int a, int b, int c)
{
   return a == b && b == c;
}
int threeOfAKind(int dice[], bool talk = false)
{
   for (int i = 0; i < 3; i++)
      for (int j = i + 1; j < 4; j++)
         for (int k = j + 1; k < 5; k++)
            if (threeOfAKind(dice[i], dice[j], dice[k]))
            {
               if (talk) cout << "three " << dice[i] << "s\n";
               return sumOfValue(dice);
            }
   return 0;
}
int fourOfAKind(int dice[], int face)
{
   return sumOfValue(dice, face) >= 4 * face ? sumOfValue(dice) : 0;
}
int fourOfAKind(int dice[])
{
   return max(fourOfAKind(dice, dice[0]), fourOfAKind(dice, dice[1]));
}
int fiveOfAKind(int dice[], int points = 50)
{
   return sumOfValue(dice, dice[4]) == 5 * dice[4] ? points : 0;
}
int fullHouse(int dice[], int * tripleOut = NULL)
{
   for (int t = 1; t < 7; t++)
      for (int p = 1; p < 7; p++)
         if (sumOfValue(dice, t) == 3 * t && sumOfValue(dice, p) == 2 * p)
         {
            if (tripleOut) *tripleOut = t;
            return 25;
         }
   return 0;
}
int smallStraight(int dice[], int from = 1)
{
   if (from > 3) return 0;
   for (int f = from; f < from + 4; f++)
      if (sumOfValue(dice, f) == 0) return smallStraight(dice, from + 1);
   return 30;
}
int largeStraight(int dice[])
{
   for (int f = 2; f <= 5; f++)
      if (sumOfValue(dice, f) != f) return 0;
   return 40;
}
int largeStraight(int a, int b, int c, int d, int e)
{
   int dice[] = {a, b, c, d, e};
   return largeStraight(dice);
}
int main()
{
   cout << largeStraight(1, 2, 3, 4, 5) << endl;
   return 0;
}
