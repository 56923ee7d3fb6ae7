#include "../include/Stooge.hpp"
#include <cstdlib>
#include <ctime>
#include <memory>
int main()
{
    std::srand(std::time(0));
    std::unique_ptr<Stooge> seat[] = { std::make_unique<Chicken>(), std::make_unique<Daring>(), std::make_unique<Crazy>() };
    unsigned i = 0;
    while (!seat[i % 3]->play()) ++i;
}
