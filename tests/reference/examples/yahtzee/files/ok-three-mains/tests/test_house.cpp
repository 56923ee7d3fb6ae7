#include <cassert>
#include "../scoring.h"

int main()
{
    int hand[] = {3, 4, 3, 3, 4};
    assert(fullHouse(hand) == 25);
}
