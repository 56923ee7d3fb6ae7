// Skunk: Larry, Curly and Moe race to 100 points with two dice.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

const int TARGET = 100;
const int NO_LIMIT = -1;

int rollDie();
int rollOnce(int &total);
bool takeTurn(const std::string &name, int &total, int mostRolls = NO_LIMIT);

int main()
{
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    int larry = 0;
    int curly = 0;
    int moe = 0;
    bool won = false;
    while (!won) {
        won = takeTurn("Larry", larry, 1) || takeTurn("Curly", curly, 3) || takeTurn("Moe", moe);
    }
    return 0;
}

int rollDie()
{
    return std::rand() % 6 + 1;
}

// Returns what the roll is worth. Two 1s also wipe out the total.
int rollOnce(int &total)
{
    int first = rollDie();
    int second = rollDie();
    std::cout << "    You rolled " << first << " and " << second << ". That's ";
    if (first == 1 && second == 1) {
        std::cout << "SKUNK\n";
        total = 0;
        return 0;
    }
    int worth = (first == 1 || second == 1) ? 0 : first + second;
    std::cout << worth << "\n";
    return worth;
}

// Returns whether the turn won the game.
bool takeTurn(const std::string &name, int &total, int mostRolls)
{
    std::cout << name << ", its your turn\n";
    int points = 0;
    int rolls = 0;
    do {
        int worth = rollOnce(total);
        if (worth == 0) {
            points = 0;
            break;
        }
        points += worth;
        rolls++;
    } while (rolls != mostRolls && total + points < TARGET);
    total += points;
    std::cout << "That's " << points << " points for your turn\n";
    if (total >= TARGET) {
        std::cout << name << " won the game with " << total << " points\n";
        return true;
    }
    std::cout << "Total points = " << total << "\n\n";
    return false;
}
