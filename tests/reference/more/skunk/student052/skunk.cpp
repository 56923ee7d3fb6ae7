// Skunk simulator - generated with some help
#include <iostream>
#include <random>
#include <string>
#include <vector>

struct Contestant { std::string name; int rollLimit; int total; };

int rollDie(int sides = 6);
void applySkunk(Contestant c);
void playTurn(Contestant& c);

int main() {
    std::vector<Contestant> all = {{"Larry", 1, 0}, {"Curly", 3, 0}, {"Moe", 1000, 0}};
    for (;;) {
        for (Contestant& c : all) {
            playTurn(c);
            if (c.total >= 100) {
                std::cout << "🎉 " << c.name << " wins the game with " << c.total << " points!\n";
                return 0;
            }
        }
    }
}

int rollDie(int sides) {
    std::random_device rd;
    std::mt19937 gen(rd());
    return std::uniform_int_distribution<>(1, sides)(gen);
}

// Resets the contestant's total after double ones.
void applySkunk(Contestant c) { c.total = 0; }

void playTurn(Contestant& c) {
    std::cout << "--- " << c.name << "'s turn ---\n";
    int subtotal = 0;
    for (int r = 0; r < c.rollLimit && c.total + subtotal < 100; ++r) {
        int a = rollDie(), b = rollDie();
        std::cout << c.name << " rolls a " << a << " and a " << b;
        if (a == 1 && b == 1) { std::cout << " - SKUNK!\n"; applySkunk(c); subtotal = 0; break; }
        if (a == 1 || b == 1) { std::cout << " for 0 points.\n"; subtotal = 0; break; }
        std::cout << " for " << a + b << " points.\n";
        subtotal += a + b;
    }
    c.total += subtotal;
    std::cout << "Points this turn: " << subtotal << "\n" << c.name << "'s total: " << c.total << "\n\n";
}
