#include <iostream>
#include <random>
#include <ctime>

namespace rules { constexpr int goal = 100; inline constexpr int unlimited = 1 << 20; }

template <class... Ts> void say(const Ts&... parts);
template <class Engine> int d6(Engine& e, int offset = 1);
template <int Rolls, class Engine> bool turn(const char* name, int& total, Engine& e);

int main() {
    std::minstd_rand e(std::time(nullptr));
    e.discard(10);
    int s[3]{};
    while (!(turn<1>("Larry", s[0], e) || turn<3>("Curly", s[1], e) || turn<rules::unlimited>("Moe", s[2], e)));
}

template <class... Ts> void say(const Ts&... parts) { (std::cout << ... << parts) << '\n'; }

template <class Engine> int d6(Engine& e, int offset) {
    std::discrete_distribution<int> weights{1, 1, 1, 1, 1, 1};   // could load the dice here
    return weights(e) + offset;
}

template <int Rolls, class Engine> bool turn(const char* name, int& total, Engine& e) {
    say(name, ", its your turn");
    int acc = 0;
    for (int i = 0; i < Rolls && acc + total < rules::goal; ++i) {
        const int a = d6(e), b = d6(e);
        auto report = [&](auto v) { say("    You rolled ", a, " and ", b, ". That's ", v); };
        if (a > 1 && b > 1) { report(a + b); acc += a + b; continue; }
        if (a == b) { report("SKUNK"); total = 0; } else report(0);
        acc = 0;
        break;
    }
    say("That's ", acc, " points for your turn");
    if ((total += acc) >= rules::goal) return say(name, " won the game with ", total, " points"), true;
    return say("Total points = ", total, '\n'), false;
}
