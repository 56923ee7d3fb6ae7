#pragma once
#include <map>
#include <string>
const int NUM_DICE = 5;

struct Rules {
    std::map<std::string, int> points;
    Rules();
};
extern Rules rules;
