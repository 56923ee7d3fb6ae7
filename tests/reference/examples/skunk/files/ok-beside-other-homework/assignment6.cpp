#include <iostream>
#include <cstdlib>
#include <string>
using namespace std;
int main()
{
    string names[3] = {"Larry", "Curly", "Moe"};
    int total[3] = {0, 0, 0};
    for (int i = 0; ; i = (i + 1) % 3) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        total[i] += a + b;
        cout << names[i] << " rolled " << a << " and " << b << ". Total = " << total[i] << endl;
        if (total[i] >= 100) { cout << names[i] << " won the game" << endl; break; }
    }
}
