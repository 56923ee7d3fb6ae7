// Pig: Ann, at the keyboard, and Bob, the computer, race to 50 points with one die.
#include <cstdlib>
#include <ctime>
#include <iostream>

int main()
{
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    // Play the game here. std::rand() % 6 + 1 rolls a die.
    return 0;
}
