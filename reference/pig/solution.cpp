// Pig: Ann, at the keyboard, and Bob, the computer, race to 50 points with one die.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

const int TARGET = 50;
const int BOB_HOLDS_ON = 20;

bool annRollsAgain();
bool takeTurn(const std::string &name, int &total);

int main()
{
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    int ann = 0;
    int bob = 0;
    bool won = false;
    while (!won) {
        won = takeTurn("Ann", ann) || takeTurn("Bob", bob);
    }
    return 0;
}

bool annRollsAgain()
{
    char answer = 'h';
    std::cout << "Roll or hold (r/h)? ";
    std::cin >> answer;
    return answer == 'r';
}

// Returns whether the turn won the game.
bool takeTurn(const std::string &name, int &total)
{
    std::cout << name << ", your turn\n";
    int points = 0;
    bool again = true;
    while (again) {
        int die = std::rand() % 6 + 1;
        std::cout << "You rolled " << die << "\n";
        if (die == 1) {
            points = 0;
            break;
        }
        points += die;
        if (name == "Ann") {
            again = annRollsAgain();
        } else {
            again = points < BOB_HOLDS_ON && total + points < TARGET;
        }
    }
    total += points;
    std::cout << "Turn score: " << points << "\n";
    std::cout << "Total: " << total << "\n";
    if (total >= TARGET) {
        std::cout << name << " wins\n";
        return true;
    }
    return false;
}
