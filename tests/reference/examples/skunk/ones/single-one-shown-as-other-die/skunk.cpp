// Skunk with a class
#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <random>

constexpr int TARGET = 100;
int rollDie(int sides = 6);

class Stooge {
public:
    Stooge(const std::string &n, int l) : name(n), limit(l), score(0) {}
    bool wantsMore(int rolls, int pot) const {
        if (score + pot >= TARGET) return false;
        return limit < 0 || rolls < limit;
    }
    void bank(int pot) { score += pot; }
    void wipe() { score = 0; }
    std::string name;
    int limit;
    int score;
};

void playTurn(Stooge &s);

int main() {
    std::srand(std::time(nullptr));
    std::vector<Stooge> table;
    table.push_back(Stooge("Larry", 1));
    table.push_back(Stooge("Curly", 3));
    table.push_back(Stooge("Moe", -1));
    while (true) {
        for (Stooge &s : table) {
            playTurn(s);
            if (s.score >= TARGET) {
                std::cout << s.name << " won the game with " << s.score << " points.\n";
                return 0;
            }
            std::cout << '\n';
        }
    }
}

void playTurn(Stooge &s) {
    std::cout << s.name << ", it's your turn\n";
    int pot = 0;
    int rolls = 0;
    int ones = 0;
    do {
        int first = rollDie();
        int second = rollDie();
        ++rolls;
        ones = (first == 1) + (second == 1);
        int worth = first + second - ones;
        std::cout << "    You rolled " << first << " and " << second << ". That's "
                  << (ones == 2 ? std::string("SKUNK") : std::to_string(worth)) << '\n';
        pot += worth;
    } while (ones == 0 && s.wantsMore(rolls, pot));
    if (ones > 0) pot = 0;
    if (ones == 2) s.wipe();
    s.bank(pot);
    std::cout << "    That's " << pot << " points for your turn\n";
    std::cout << "Total points = " << s.score << '\n';
}

int rollDie(int sides)
{
    static std::mt19937 gen(std::random_device{}());
    std::uniform_int_distribution<int> die(1, sides);
    return die(gen);
}
