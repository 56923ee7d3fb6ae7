// SKUNK GAME
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
void RULES(int GOAL = 100);
void DICE(int &HI, int &LO);
void NAME(int P);
int main()
{
int T[3] = {0,0,0}, P = 0, HI, LO, N, S;
srand(time(0));
RULES();
NEXT:
NAME(P); cout << ", IT'S YOUR TURN" << endl;
N = 0; S = 0;
AGAIN:
DICE(HI, LO);
N = N + 1;
cout << "     YOU ROLLED " << HI << " AND " << LO << "... THAT'S ";
if (HI == 1) { cout << "SKUNK!!!" << endl; T[P] = 0; S = 0; goto TALLY; }
if (LO == 1) { cout << "0" << endl; S = 0; goto TALLY; }
cout << HI + LO << endl;
S = S + HI + LO;
if (T[P] + S >= 100) goto TALLY;
if (P == 2) goto AGAIN;
if (P == 1 && N < 3) goto AGAIN;
TALLY:
T[P] = T[P] + S;
cout << "THAT'S " << S << " POINTS FOR YOUR TURN" << endl;
if (T[P] >= 100) goto OVER;
cout << "TOTAL POINTS ......... " << T[P] << endl << endl;
P = (P + 1) % 3;
goto NEXT;
OVER:
NAME(P); cout << " WON THE GAME WITH " << T[P] << " POINTS" << endl << "GAME OVER";
return 1;
}
void RULES(int GOAL)
{
cout << "HOW TO PLAY" << endl;
cout << "1. LARRY ROLLS 1 TIME, CURLY ROLLS 3 TIMES, MOE KEEPS GOING." << endl;
cout << "2. A SINGLE 1 MEANS 0 POINTS. TWO 1S IS A SKUNK." << endl;
cout << "3. THE FIRST PLAYER WITH " << GOAL << " POINTS WINS THE GAME." << endl << endl;
}
void DICE(int &HI, int &LO)
{
HI = rand() % 6 + 1;
LO = rand() % 6 + 1;
if (LO > HI) { int X = HI; HI = LO; LO = X; }
}
void NAME(int P)
{
if (P == 0) cout << "LARRY";
if (P == 1) cout << "CURLY";
if (P == 2) cout << "MOE";
}
