#include <iostream>
#include "rules.h"

Rules rules;

Rules::Rules()
{
    std::ios::sync_with_stdio(false);
    std::cout << "Loading rules";
    points["house"] = 25;
    points["small"] = 30;
    points["large"] = 40;
}
