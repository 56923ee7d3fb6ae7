/**
 * @file main.cpp
 * @brief 🎲 Skunk Dice Game — a clean, modern C++ implementation.
 */
#include <functional>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace Color {
constexpr const char* Reset = "\033[0m";
constexpr const char* Red   = "\033[1;31m";
constexpr const char* Green = "\033[32m";
constexpr const char* Cyan  = "\033[38;5;51m";
}

struct Player {
    std::string name;
    std::function<bool(int)> wantsAnotherRoll;
    int total;
};

// ✅ Function prototypes
int rollDie(std::mt19937& rng, int sides = 6);
void playTurn(Player& player, std::mt19937& rng);
bool hasWon(int score);

int main() {
    std::random_device rd;
    std::seed_seq seed{rd(), rd(), rd(), rd()};
    std::mt19937 rng(seed);
    std::vector<Player> players{
        {"Larry", [](int) { return false; }, 0},
        {"Curly", [](int n) { return n < 3; }, 0},
        {"Moe",   [](int) { return true; }, 0}};

    std::cout << "🎲 ═══════ SKUNK ═══════ 🎲\n\n";
    while (true) {
        for (auto& p : players) {
            playTurn(p, rng);
            if (hasWon(p.total)) {
                std::cout << "🏆 " << Color::Green << p.name << " won the game with " << p.total << " points!" << Color::Reset << '\n';
                return 0;
            }
            std::cout << "Total points = " << Color::Green << p.total << Color::Reset << "\n\n";
        }
    }
}

/// Rolls a fair die (demonstrates a default argument).
int rollDie(std::mt19937& rng, int sides) {
    return std::uniform_int_distribution<int>{1, sides}(rng);
}

/// Plays one complete turn (demonstrates pass-by-reference).
void playTurn(Player& player, std::mt19937& rng) {
    std::cout << Color::Cyan << player.name << Color::Reset << ", it's your turn\n";
    int points = 0, count = 0;
    do {
        const int first = rollDie(rng);
        const int second = rollDie(rng);
        std::cout << "    You rolled " << first << " and " << second << ". That's ";
        if (first == 1 || second == 1) {
            const bool skunk = first == second;
            std::cout << Color::Red << (skunk ? "SKUNK 🦨" : "0") << Color::Reset << '\n';
            if (skunk) player.total = 0;
            points = 0;
            break;
        }
        std::cout << first + second << '\n';
        points += first + second;
    } while (!hasWon(player.total + points) && player.wantsAnotherRoll(++count));
    player.total += points;
    std::cout << "That's " << points << " points for your turn\n";
}

bool hasWon(int score) { return score >= 100; }
