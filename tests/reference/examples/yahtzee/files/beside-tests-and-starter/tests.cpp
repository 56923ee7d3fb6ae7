#define main game_main
#include "yahtzee.cpp"
#undef main

int main()
{
    int a[] = {1, 2, 3, 4, 4};
    cout << (smallStraight(a) == 30 ? "PASS" : "FAIL") << endl;
}
