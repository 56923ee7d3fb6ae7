#include <iostream>
#include <random>
#include <string>
#include <tuple>
#include <optional>

// rand() is not really random, so every die comes straight from the hardware
auto throwPair(unsigned sides = 6) -> std::pair<int, int>;
auto attempt(int& total) -> std::optional<int>;
auto takeTurn(const std::string& name, int limit, int& total) -> bool;

auto main() -> int
{
    std::tuple<std::string, int, int> table[]{{"Larry", 1, 0}, {"Curly", 3, 0}, {"Moe", 0, 0}};
    for (;;)
        for (auto& [name, limit, total] : table)
            if (takeTurn(name, limit, total)) return 0;
}

auto throwPair(unsigned sides) -> std::pair<int, int>
{
    static std::random_device hw;
    return {hw() % sides + 1, hw() % sides + 1};
}

auto attempt(int& total) -> std::optional<int>
{
    auto [a, b] = throwPair();
    std::cout << "    You rolled " << a << " and " << b << ". That's ";
    if (a != 1 && b != 1) { std::cout << a + b << '\n'; return a + b; }
    if (a == b) total = 0;
    std::cout << (a == b ? "SKUNK\n" : "0\n");
    return std::nullopt;
}

auto takeTurn(const std::string& name, int limit, int& total) -> bool
{
    std::cout << name << ", its your turn\n";
    int pts{}, used{};
    do {
        if (auto r = attempt(total)) pts += *r;
        else { pts = 0; break; }
    } while (++used != limit && total + pts < 100);
    total += pts;
    std::cout << "That's " << pts << " points for your turn\n";
    if (total >= 100) std::cout << name << " won the game with " << total << " points\n";
    else std::cout << "Total points = " << total << "\n\n";
    return total >= 100;
}
