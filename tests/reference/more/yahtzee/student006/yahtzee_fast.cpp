/* O(1) scoring: there are only 6^5 rolls, so score them all at startup. */
#include <iostream>
#include <vector>

struct Row { short three, four, five, house, small, large, face[7]; };

class Table {
    std::vector<Row> rows_;
public:
    Table() : rows_(7776) {
        std::cout << "Building table... " << std::flush;
        for (int code = 0; code < 7776; ++code) {
            Row &r = rows_[code];
            int n[7] = {0}, sum = 0, mask = 0, top = 0;
            for (int c = code, i = 0; i < 5; ++i, c /= 6) {
                int f = c % 6 + 1;
                sum += f; r.face[f] += f; mask |= 1 << (f - 1);
                if (++n[f] > top) top = n[f];
            }
            r.three = top >= 3 ? sum : 0;
            r.four  = top >= 4 ? sum : 0;
            r.five  = top == 5 ? 50 : 0;
            r.house = top == 3 && __builtin_popcount(mask) == 2 ? 25 : 0;
            r.small = mask & mask >> 1 & mask >> 2 & mask >> 3 ? 30 : 0;
            r.large = mask == 31 || mask == 62 ? 40 : 0;
        }
        std::cout << rows_.size() << " rows" << std::endl;
    }
    ~Table() { std::cerr << "table freed\n"; }
    const Row &operator[](const int *d) const {
        int code = 0;
        for (int i = 0; i < 5; ++i) code = code * 6 + d[i] - 1;
        return rows_[code];
    }
} table;

const short &threeOfAKind(const int *d)      { return table[d].three; }
const short &fourOfAKind(const int *d)       { return table[d].four; }
const short &fiveOfAKind(const int *d)       { return table[d].five; }
const short &fullHouse(const int *d)         { return table[d].house; }
const short &smallStraight(const int *d)     { return table[d].small; }
const short &largeStraight(const int *d)     { return table[d].large; }
const short &sumOfValue(const int *d, int v) { return table[d].face[v]; }

int main() try {
    int d[5] = {6, 2, 4, 3, 5};
    std::cout << largeStraight(d) << "\n";
} catch (...) {
    return 1;
}
