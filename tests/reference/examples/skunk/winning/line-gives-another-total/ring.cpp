// circular linked list of players
#include <iostream>
#include <cstdlib>
#include <ctime>
using std::cout; using std::endl;

struct Node { const char* name; int rolls; int score; Node* next; };
int uniform(int n = 6);
void advance(Node*& p);
int go(Node& p);

int main()
{
    std::srand(std::time(0));
    Node moe{"Moe", 1 << 30, 0, nullptr}, curly{"Curly", 3, 0, &moe}, larry{"Larry", 1, 0, &curly};
    moe.next = &larry;
    Node* p = &larry;
    int last;
    for (;; advance(p)) {
        last = go(*p);
        p->score += last;
        cout << "That's " << last << " points for your turn" << endl;
        if (p->score >= 100) break;
        cout << "Total points = " << p->score << endl << endl;
    }
    cout << p->name << " won the game with " << (p == &larry ? curly.score : p->score) << " points" << endl;
}

int uniform(int n)   // no modulo bias
{
    int r, cut = RAND_MAX - RAND_MAX % n;
    do r = std::rand(); while (r >= cut);
    return r / (cut / n) + 1;
}

void advance(Node*& p) { p = p->next; }

int go(Node& p)
{
    cout << p.name << ", its your turn" << endl;
    int s = 0;
    for (int i = 0; i != p.rolls && p.score + s < 100; ++i) {
        int a = uniform(), b = uniform();
        cout << "    You rolled " << a << " and " << b << ". That's ";
        if (a * b == 1) { cout << "SKUNK" << endl; return p.score = 0; }
        if (a * b < a + b) { cout << 0 << endl; return 0; }   // only true when one is a 1
        cout << a + b << endl;
        s += a + b;
    }
    return s;
}
