#include <iostream>
#include <stdlib.h>
using namespace std;

int sumOfValue(int a, int b)
{
    return a + b;
}

int main()
{
    cout << "Larry rolls " << sumOfValue(2, 3) << endl;
}

