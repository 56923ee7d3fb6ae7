#include <iostream>
#include <cstdlib>
using namespace std;
int counts[7];
int main()
{
    for (int i = 0; i < 600; i++) counts[rand() % 6 + 1]++;
    for (int i = 1; i <= 6; i++) cout << i << " came up " << counts[i] << " times" << endl;
}
