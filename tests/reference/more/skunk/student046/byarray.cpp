#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

vector<int> throwDice(int howMany = 2);
void turn(int scores[], int p);   // arrays are passed by reference: (int &scores)
string who(int p);

int main() {
    int scores[3] = {0};
    srand(time(0));
    int p = 0;
    while (true) {
        turn(scores, p);
        const int &now = scores[p];
        if (now >= 100) { cout << who(p) << " won the game with " << now << " points\n"; break; }
        cout << "Total points = " << now << "\n\n";
        p = p < 2 ? p + 1 : 0;
    }
}

vector<int> throwDice(int howMany) {
    vector<int> v(howMany);
    for (int &x : v) x = rand() % 6 + 1;
    return v;
}

void turn(int scores[], int p) {
    int &mine = scores[p];
    int sum = 0, made = 0;
    cout << who(p) << ", its your turn\n";
    while ((p == 2 || made < 1 + 2 * p) && mine + sum < 100) {
        vector<int> v = throwDice();
        made++;
        cout << "    You rolled " << v[0] << " and " << v[1] << ". That's ";
        if ((v[0] == 1) & (v[1] == 1)) { cout << "SKUNK\n"; mine = sum = 0; break; }
        if ((v[0] == 1) | (v[1] == 1)) { cout << "0\n"; sum = 0; break; }
        cout << v[0] + v[1] << "\n";
        sum += v[0] + v[1];
    }
    mine += sum;
    cout << "That's " << sum << " points for your turn\n";
}

string who(int p) { return vector<string>{"Larry", "Curly", "Moe"}.at(p); }
