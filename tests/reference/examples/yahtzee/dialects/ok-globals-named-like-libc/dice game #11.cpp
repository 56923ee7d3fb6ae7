#include <iostream>
using namespace std;

int dice[5];
int hand[7];      // how many of each
int result;
int i, n;
int read = 0;     // dice read so far
int write = 0;    // 1 = write out the details
int open = 13;    // boxes open on the card
int link;         // longest chain
int dup;          // most duplicates
int alarm, pipe, signal;
bool close;       // was there a pair

void check(int d[])
{
    for (i = 0; i < 7; i++) hand[i] = 0;
    result = 0;
    for (read = 0; read < 5; read++) { hand[d[read]]++; result += d[read]; }
    dup = link = n = 0;
    close = false;
    for (i = 1; i < 7; i++)
    {
        if (hand[i] > dup) dup = hand[i];
        if (hand[i] == 2) close = true;
        if (hand[i] > 0) n++; else n = 0;
        if (n > link) link = n;
        if (write == 1) cout << i << ":" << hand[i] << " ";
    }
}
int threeOfAKind(int d[5])  { check(d); if (dup < 3) result = 0; return result; }
int fourOfAKind(int d[5])   { check(d); if (dup < 4) result = 0; return result; }
int fiveOfAKind(int d[5])   { check(d); if (dup == 5) return 50; return 0; }
int fullHouse(int d[5])     { check(d); if (dup == 3 and close) return 25; return 0; }
int smallStraight(int d[5]) { check(d); if (link >= 4) return 30; return 0; }
int largeStraight(int d[5]) { check(d); if (link >= 5) return 40; return 0; }
int sumOfValue(int d[5], int value) { check(d); return hand[value] * value; }

int main()
{
    for (int k = 0; k < 5; k++) dice[k] = rand() % 6 + 1;
    cout << threeOfAKind(dice) << " " << smallStraight(dice) << endl;
    cout << open << " boxes left" << endl;
}
