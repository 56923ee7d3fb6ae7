#ifndef GAME_H
#define GAME_H
#include <random>
#include <string>
class Game {
    std::knuth_b rng{std::random_device{}()};
    bool roll(int& turn, int& total);
    bool settle(const std::string& name, int turn, int& total);
public:
    void run(int start = 0);
};
#endif
