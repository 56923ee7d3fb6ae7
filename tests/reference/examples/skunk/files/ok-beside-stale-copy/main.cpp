#include "turns.h"
int main()
{
    int larryTotal = 0, curlyTotal = 0, moeTotal = 0;
    srand(time(0));

    while (true)
    {
        larryTurn(larryTotal);
        if (larryTotal >= 100)
        {
            cout << "Larry won the game with " << larryTotal << " points" << endl;
            break;
        }
        curlyTurn(curlyTotal);
        if (curlyTotal >= 100)
        {
            cout << "Curly won the game with " << curlyTotal << " points" << endl;
            break;
        }
        moeTurn(moeTotal);
        if (moeTotal >= 100)
        {
            cout << "Moe won the game with " << moeTotal << " points" << endl;
            break;
        }
    }
    return 0;
}

