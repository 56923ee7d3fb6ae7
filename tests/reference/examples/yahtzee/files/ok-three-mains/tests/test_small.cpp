#include <cassert>
#include "../scoring.h"

int main()
{
    int hand[] = {1, 2, 2, 3, 4};
    assert(smallStraight(hand) == 30);
}
