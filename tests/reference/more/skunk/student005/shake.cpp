// a die is just six faces that get shaken up, so I shuffle them and look at the top
#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <random>
using namespace std;
using Hand = default_random_engine&;

int shake(Hand h);
int turn(Hand h, int before, int tries = 1000);
void greet(string who);

int main()
{
    default_random_engine e(chrono::system_clock::now().time_since_epoch().count());
    array<string, 3> who = {"Larry", "Curly", "Moe"};
    array<int, 3> pts = {0, 0, 0};
    int k = 2;
    do {
        k = (k + 1) % 3;
        greet(who[k]);
        pts[k] = k == 2 ? turn(e, pts[k]) : turn(e, pts[k], 2 * k + 1);
        cout << "Total points = " << pts[k] << endl << endl;
    } while (*max_element(pts.begin(), pts.end()) < 100);
    cout << who[k] << " won the game with " << pts[k] << " points" << endl;
}

int shake(Hand h)
{
    array<int, 6> faces = {1, 2, 3, 4, 5, 6};
    shuffle(faces.begin(), faces.end(), h);
    return faces.front();
}

int turn(Hand h, int before, int tries)
{
    int now = before;
    while (tries-- > 0 && now < 100) {
        int p = shake(h), q = shake(h);
        cout << "  You rolled " << p << " and " << q << ". That's ";
        if (min(p, q) == 1) {
            cout << (max(p, q) == 1 ? "SKUNK" : "0") << endl << "That's 0 points for your turn" << endl;
            return max(p, q) == 1 ? 0 : before;
        }
        cout << p + q << endl;
        now += p + q;
    }
    cout << "That's " << now - before << " points for your turn" << endl;
    return now;
}

void greet(string who) { cout << who << ", its your turn" << endl; }
