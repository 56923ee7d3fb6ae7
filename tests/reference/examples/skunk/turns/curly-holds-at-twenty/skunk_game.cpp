// ============================================
// Skunk Dice Game
// Key features: strategy enum, no globals, RAII
// ============================================
#include <array>
#include <iostream>
#include <random>
#include <string_view>

enum class Strategy { Cautious, Moderate, Reckless };
struct Player { std::string_view name; Strategy strategy; int score = 0; };

[[nodiscard]] int rollDie(int sides = 6);
[[nodiscard]] bool shouldContinue(const Player& p, int rolls, int turnScore) noexcept;
void executeTurn(Player& p);

int main() {
    std::array<Player, 3> players{{{"Larry", Strategy::Cautious}, {"Curly", Strategy::Moderate}, {"Moe", Strategy::Reckless}}};
    for (std::size_t i = 0;; i = (i + 1) % players.size()) {
        Player& current = players[i];
        executeTurn(current);
        if (current.score >= 100) {
            std::cout << current.name << " won the game with " << current.score << " points\n";
            break;
        }
        std::cout << "Total points = " << current.score << "\n\n";
    }
    return 0;
}

int rollDie(int sides) {
    thread_local std::mt19937 engine{std::random_device{}()};
    std::uniform_int_distribution<int> dist(0, sides - 1);
    return dist(engine) + 1;
}

bool shouldContinue(const Player& p, int rolls, int turnScore) noexcept {
    if (p.score + turnScore >= 100) return false;
    switch (p.strategy) {
        case Strategy::Cautious: return false;
        case Strategy::Moderate: return rolls < 3 && turnScore < 20;  // classic "hold at 20"
        case Strategy::Reckless: return true;
    }
    return false;
}

void executeTurn(Player& p) {
    std::cout << p.name << ", its your turn\n";
    int turnScore = 0;
    for (int rolls = 1;; ++rolls) {
        // Step 1: roll both dice
        const int d1 = rollDie(), d2 = rollDie();
        std::cout << "    You rolled " << d1 << " and " << d2 << ". That's ";
        // Step 2: handle the special cases
        if (d1 == 1 && d2 == 1) { std::cout << "SKUNK\n"; p.score = turnScore = 0; break; }
        if (d1 == 1 || d2 == 1) { std::cout << "0\n"; turnScore = 0; break; }
        // Step 3: accumulate
        std::cout << d1 + d2 << '\n';
        turnScore += d1 + d2;
        if (!shouldContinue(p, rolls, turnScore)) break;
    }
    p.score += turnScore;
    std::cout << "That's " << turnScore << " points for your turn\n";
}
