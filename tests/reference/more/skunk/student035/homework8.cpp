#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int Throw(int &bank, string indent = "    ");
void Larry(int &bank);
void Curly(int &bank);
void Moe(int &bank);
bool Done(string name, int bank);

int main()
{
	int b1 = 0, b2 = 0, b3 = 0;
	srand(static_cast<unsigned>(time(0)));
	do
	{
		Larry(b1);
		if (Done("Larry", b1)) break;
		Curly(b2);
		if (Done("Curly", b2)) break;
		Moe(b3);
	} while (!Done("Moe", b3));
	return 0;
}
int Throw(int &bank, string indent)
{
	int p = (rand() % 6) + 1;
	int q = (rand() % 6) + 1;
	int r = (p == 1 || q == 1) ? 0 : p + q;
	cout << indent << "You rolled " << p << " and " << q << ". That's ";
	if (p + q == 2) { bank = 0; cout << "SKUNK\n"; } else cout << r << "\n";
	return r;
}
void Larry(int &bank)
{
	cout << "Larry, its your turn\n";
	int r = Throw(bank);
	bank += r;
	cout << "That's " << r << " points for your turn\n";
}
void Curly(int &bank)
{
	cout << "Curly, its your turn\n";
	int r1 = Throw(bank), r2 = 0, r3 = 0, sum = r1;
	if (r1 != 0 && bank + sum < 100)
	{
		r2 = Throw(bank);
		sum = r2 == 0 ? 0 : r1 + r2;
		if (r2 != 0 && bank + sum < 100)
		{
			r3 = Throw(bank);
			sum = r3 == 0 ? 0 : r1 + r2 + r2;
		}
	}
	bank += sum;
	cout << "That's " << sum << " points for your turn\n";
}
void Moe(int &bank)
{
	cout << "Moe, its your turn\n";
	int sum = 0, r;
	while (bank + sum < 100 && (r = Throw(bank)) != 0) sum += r;
	if (bank + sum < 100) sum = 0;
	bank += sum;
	cout << "That's " << sum << " points for your turn\n";
}
bool Done(string name, int bank)
{
	if (bank >= 100) cout << name << " won the game with " << bank << " points\n";
	else cout << "Total points = " << bank << "\n\n";
	return bank >= 100;
}
