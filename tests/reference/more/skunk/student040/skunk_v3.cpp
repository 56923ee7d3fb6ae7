#include <iostream>
#include <map>
#include <random>
#include <string>
using namespace std;

int d(int n = 6);
void limited(const string& who, map<string, int>& board, int n);
void unlimited(map<string, int>& board);

int main() {
    map<string, int> board;
    while (true)
        for (string who : {"Larry", "Curly", "Moe"}) {
            cout << "\033[1m" << who << ", its your turn\033[0m\n";
            if (who == "Moe") unlimited(board);
            else limited(who, board, who == "Larry" ? 1 : 3);
            if (board[who] >= 100) {
                cout << "\033[42m" << who << " won the game with " << board[who] << " points\033[0m\n";
                return 0;
            }
            cout << "Total points = \033[33m" << board[who] << "\033[0m\n\n";
        }
}

int d(int n) {
    static mt19937 g{random_device{}()};
    return 1 + int(generate_canonical<double, 32>(g) * n);
}

void limited(const string& who, map<string, int>& board, int n) {
    int got = 0;
    for (; n > 0 && board[who] + got < 100; n--) {
        int a = d(), b = d();
        cout << "    You rolled " << a << " and " << b << ". That's ";
        if (a == 1 && b == 1) { cout << "SKUNK\n"; board[who] = got = n = 0; }
        else if (a == 1 || b == 1) { cout << "0\n"; got = n = 0; }
        else { cout << a + b << "\n"; got += a + b; }
    }
    board[who] += got;
    cout << "That's " << got << " points for your turn\n";
}

void unlimited(map<string, int>& board) {
    int got = 0;
    while (board["Moe"] + got < 100) {
        int a = d(), b = d();
        cout << "    You rolled " << a << " and " << b << ". That's ";
        if (a == 1 && b == 1) { cout << "SKUNK\n"; board["Moe"] = got = 0; }
        else if (a == 1 || b == 1) { cout << "0\n"; got = 0; break; }
        else { cout << a + b << "\n"; got += a + b; }
    }
    board["Moe"] += got;
    cout << "That's " << got << " points for your turn\n";
}
