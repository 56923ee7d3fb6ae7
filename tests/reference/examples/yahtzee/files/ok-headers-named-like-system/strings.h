#pragma once
#include <string>
const std::string WELCOME = "Welcome to Yahtzee";
