#include <iostream>
#include <set>

namespace
{
	const int NUM_DICE = 5;
	std::multiset<int> bag(int* d) { return std::multiset<int>(d, d + NUM_DICE); }
	int total(int* d) { return d[0] + d[1] + d[2] + d[3] + d[4]; }
}

namespace game
{
	namespace lower
	{
		int threeOfAKind(int* d)
		{
			auto b = bag(d);
			return (b.count(d[0]) >= 3 || b.count(d[1]) >= 3 || b.count(d[2]) >= 3) ? total(d) : 0;
		}
		int fourOfAKind(int* d)
		{
			auto b = bag(d);
			return (b.count(d[0]) >= 4 || b.count(d[1]) >= 4) ? total(d) : 0;
		}
		int fiveOfAKind(int* d) { return bag(d).count(d[0]) == 5 ? 50 : 0; }
		int fullHouse(int* d)
		{
			auto b = bag(d);
			return b.count(*b.begin()) * b.count(*b.rbegin()) == 6 ? 25 : 0;
		}
		int smallStraight(int* d)
		{
			auto b = bag(d);
			if (!b.count(3) || !b.count(4)) return 0;
			if (b.count(2) && (b.count(1) || b.count(5))) return 30;
			return b.count(5) && b.count(6) ? 30 : 0;
		}
		int largeStraight(int* d)
		{
			std::multiset<int> a{ 1,2,3,4,5 }, z{ 2,3,4,5,6 };
			return bag(d) == a || bag(d) == z ? 40 : 0;
		}
	}
	namespace upper
	{
		int sumOfValue(int* d, int value) { return (int)bag(d).count(value) * value; }
	}
}

using namespace game::lower;
using game::upper::sumOfValue;

int main(int argc, char* argv[])
{
	int d[NUM_DICE] = { 6, 6, 1, 6, 1 };
	std::cout << fullHouse(d) << " " << sumOfValue(d, 6) << std::endl;
	return 0;
}
