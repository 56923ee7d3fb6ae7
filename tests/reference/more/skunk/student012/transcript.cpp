// Simulate first, print afterwards (model / view separation)
#include <cmath>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

struct Throw { int a, b; };
struct Turn { int seat; vector<Throw> throws; int points; int total; };

int face(mt19937_64& g);
vector<Turn> simulate(int target = 100);
void show(const Turn& t, bool last, ostream& os = cout);

int main()
{
    const vector<Turn> game = simulate();
    for (size_t i = 0; i < game.size(); ++i)
        show(game[i], i + 1 == game.size());
}

int face(mt19937_64& g)
{
    uniform_real_distribution<double> unit(0.0, 1.0);
    return static_cast<int>(floor(unit(g) * 6)) + 1;
}

vector<Turn> simulate(int target)
{
    mt19937_64 g{random_device{}()};
    vector<Turn> log;
    while (log.empty() || log.back().total < target) {
        Turn t{int(log.size() % 3), {}, 0, log.size() < 3 ? 0 : log[log.size() - 3].total};
        const size_t most[] = {1, 3, 1000};
        while (t.throws.size() < most[t.seat] && t.total + t.points < target) {
            Throw w{face(g), face(g)};
            t.throws.push_back(w);
            if (w.a + w.b == 2) t.total = 0;
            if (w.a == 1 || w.b == 1) { t.points = 0; break; }
            t.points += w.a + w.b;
        }
        t.total += t.points;
        log.push_back(t);
    }
    return log;
}

void show(const Turn& t, bool last, ostream& os)
{
    static const char* names[] = {"Larry", "Curly", "Moe"};
    os << names[t.seat] << ", its your turn\n";
    for (Throw w : t.throws)
        os << "    You rolled " << w.a << " and " << w.b << ". That's "
           << (w.a + w.b == 2 ? "SKUNK" : to_string(w.a == 1 || w.b == 1 ? 0 : w.a + w.b)) << '\n';
    os << "That's " << t.points << " points for your turn\n";
    if (last) os << names[t.seat] << " won the game with " << t.total << " points\n";
    else os << "Total points = " << t.total << "\n\n";
}
