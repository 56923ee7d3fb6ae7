#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;
#include "turns.h"

int main()
{
    srand(time(0));
    int larry = 0, curly = 0, moe = 0;
    while (true)
    {
        larryTurn(larry);
        if (larry >= GOAL) break;
        curlyTurn(curly);
        if (curly >= GOAL) break;
        moeTurn(moe);
        if (moe >= GOAL) break;
    }
    return 0;
}

