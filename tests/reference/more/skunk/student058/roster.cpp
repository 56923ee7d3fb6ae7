#include <iostream>
#include <map>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Info { int rolls; int total; };
int face();
int gamble(Info &info);
bool conclude(const string &name, Info &info, int points);

int main() {
    srand(time(nullptr));
    map<string, Info> roster;
    roster["Larry"] = {1, 0};
    roster["Curly"] = {3, 0};
    roster["Moe"] = {250, 0};
    for (auto it = roster.begin();; ) {
        cout << it->first << ", its your turn\n";
        int points = gamble(it->second);
        if (conclude(it->first, it->second, points)) break;
        if (++it == roster.end()) it = roster.begin();
    }
}

int face() { return rand() % 6 + 1; }

int gamble(Info &info) {
    int points = 0;
    for (int i = 0; i < info.rolls; i++) {
        pair<int, int> p{face(), face()};
        cout << "    You rolled " << p.first << " and " << p.second << ". That's ";
        if (p == make_pair(1, 1)) { cout << "SKUNK\n"; info.total = 0; return 0; }
        if (p.first == 1 || p.second == 1) { cout << "0\n"; return 0; }
        cout << p.first + p.second << "\n";
        points += p.first + p.second;
        if (info.total + points >= 100) break;
    }
    return points;
}

bool conclude(const string &name, Info &info, int points) {
    info.total += points;
    cout << "That's " << points << " points for your turn\n";
    if (info.total >= 100) { cout << name << " won the game with " << info.total << " points\n"; return true; }
    cout << "Total points = " << info.total << "\n\n";
    return false;
}
