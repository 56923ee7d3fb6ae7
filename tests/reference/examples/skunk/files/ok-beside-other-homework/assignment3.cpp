#include <iostream>
using namespace std;
double celsius;
double convert(double f) { return (f - 32) * 5 / 9; }
int main()
{
    double f = 0;
    cout << "Enter a temperature: ";
    cin >> f;
    celsius = convert(f);
    cout << celsius << endl;
}
