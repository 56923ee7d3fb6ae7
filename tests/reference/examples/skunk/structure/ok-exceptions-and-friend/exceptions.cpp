#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

struct Bust { bool skunk; };
struct Victory { std::string who; int score; };

class Roll {
    int a, b;
public:
    static const int SIDES = 6;
    Roll(int sides = SIDES) : a(std::rand() % sides + 1), b(std::rand() % sides + 1) {}
    int value() const {
        if (a == 1 || b == 1) throw Bust{a == b};
        return a + b;
    }
    friend std::ostream& operator<<(std::ostream& o, const Roll& r);
};

void turn(std::string who, int& score, unsigned rolls);

int main() try {
    std::srand(std::time(0));
    for (int x = 0, y = 0, z = 0;;) {
        turn("Larry", x, 1);
        turn("Curly", y, 3);
        turn("Moe", z, ~0u);
    }
} catch (const Victory& v) {
    std::cout << v.who << " won the game with " << v.score << " points\n";
}

void turn(std::string who, int& score, unsigned rolls) {
    std::cout << who << ", its your turn\n";
    int run = 0;
    try {
        while (rolls-- && score + run < 100) {
            Roll r;
            std::cout << "    " << r << " That's ";
            int v = r.value();
            std::cout << v << '\n';
            run += v;
        }
    } catch (Bust b) {
        run = 0;
        if (b.skunk) score = 0;
        std::cout << (b.skunk ? "SKUNK" : "0") << '\n';
    }
    std::cout << "That's " << run << " points for your turn\n";
    score += run;
    if (score >= 100) throw Victory{who, score};
    std::cout << "Total points = " << score << "\n\n";
}

std::ostream& operator<<(std::ostream& o, const Roll& r) {
    return o << "You rolled " << r.a << " and " << r.b << ".";
}
