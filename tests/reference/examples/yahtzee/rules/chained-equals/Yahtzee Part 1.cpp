#include <iostream>
using namespace std;

// no loops needed!
#define A dice[0]
#define B dice[1]
#define C dice[2]
#define D dice[3]
#define E dice[4]
#define HAS(n) (A==n || B==n || C==n || D==n || E==n)
#define NUM(n) ((A==n) + (B==n) + (C==n) + (D==n) + (E==n))

int threeOfAKind(int dice[5])
{
    if (NUM(A) >= 3 || NUM(B) >= 3 || NUM(C) >= 3) {return A+B+C+D+E;}
    else {return 0;}
}
int fourOfAKind(int dice[5])
{
    if (NUM(A) >= 4 || NUM(B) >= 4) {return A+B+C+D+E;}
    else {return 0;}
}
int fiveOfAKind(int dice[5])
{
    if (A == B == C == D == E) {return 50;}
    else {return 0;}
}
int fullHouse(int dice[5])
{
    if (NUM(A) + NUM(B) + NUM(C) + NUM(D) + NUM(E) == 13) {return 25;}
    else {return 0;}
}
int smallStraight(int dice[5])
{
    if (HAS(1) && HAS(2) && HAS(3) && HAS(4)) {return 30;}
    else if (HAS(2) && HAS(3) && HAS(4) && HAS(5)) {return 30;}
    else if (HAS(3) && HAS(4) && HAS(5) && HAS(6)) {return 30;}
    else {return 0;}
}
int largeStraight(int dice[5])
{
    if (HAS(2) && HAS(3) && HAS(4) && HAS(5) && HAS(1) || HAS(6)) {return 40;}
    else {return 0;}
}
int sumOfValue(int dice[5], int value)
{
    return NUM(value) * value;
}
int main()
{
    int dice[5] = {1,1,1,1,1};
    cout << fiveOfAKind(dice) << endl;
}
/* OUTPUT
50
Process exited after 0.03 seconds with return value 0
it's working */
