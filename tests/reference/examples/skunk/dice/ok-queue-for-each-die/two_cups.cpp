// each die has its own queue of pre-rolled numbers, refilled when it runs out
#include <iostream>
#include <queue>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Seat { string name; int rolls; int total; };
int take(queue<int>& cup, int refill = 50);
int playOut(Seat& s, queue<int>& left, queue<int>& right);
void summary(const Seat& s, int earned);

int main() {
    srand(time(nullptr));
    queue<int> left, right;
    queue<Seat> line;
    line.push({"Larry", 1, 0});
    line.push({"Curly", 3, 0});
    line.push({"Moe", 100, 0});
    while (line.back().total < 100) {
        Seat s = line.front();
        line.pop();
        int earned = playOut(s, left, right);
        s.total += earned;
        summary(s, earned);
        line.push(s);
    }
}

int take(queue<int>& cup, int refill) {
    if (cup.empty())
        while (refill--) cup.push(rand() % 6 + 1);
    int top = cup.front();
    cup.pop();
    return top;
}

int playOut(Seat& s, queue<int>& left, queue<int>& right) {
    cout << s.name << ", its your turn" << endl;
    int earned = 0;
    for (int r = s.rolls; r > 0 && earned < 100 - s.total; r--) {
        int a = take(left), b = take(right);
        string text = "    You rolled " + to_string(a) + " and " + to_string(b) + ". That's ";
        if (a + b == 2) { cout << text << "SKUNK" << endl; s.total = 0; return 0; }
        if (a == 1 || b == 1) { cout << text << 0 << endl; return 0; }
        cout << text << a + b << endl;
        earned += a + b;
    }
    return earned;
}

void summary(const Seat& s, int earned) {
    cout << "That's " << earned << " points for your turn" << endl;
    if (s.total < 100) cout << "Total points = " << s.total << endl << endl;
    else cout << s.name << " won the game with " << s.total << " points" << endl;
}
