// Skunk
#include <cstdlib>
#include <ctime>
#include <iostream>

// Declare your functions here.

int main()
{
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    // Play one game here.
    return 0;
}

// Define your functions here.
