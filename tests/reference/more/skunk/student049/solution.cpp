// Sure! Here's a complete solution that avoids global variables.
#include <iostream>
#include <random>
#include <string>

namespace {
constexpr int kTarget = 100;
std::mt19937 engine{std::random_device{}()};  // internal linkage, so not "global"
}

int RollDie(int sides = 6);
int ResolveTurn(int max_rolls, int& total);
bool PlayTurn(const std::string& name, int max_rolls, int& total);

int main() {
  int larry = 0, curly = 0, moe = 0;
  bool game_over = false;
  while (!game_over) {
    game_over = PlayTurn("Larry", 1, larry) || PlayTurn("Curly", 3, curly) || PlayTurn("Moe", kTarget, moe);
  }
  return 0;
}

int RollDie(int sides) {
  std::uniform_int_distribution<> distribution(1, sides);
  return distribution(engine);
}

// Returns the points earned; resets `total` on a skunk.
int ResolveTurn(int max_rolls, int& total) {
  int earned = 0;
  for (int i = 0; i < max_rolls && total + earned < kTarget; ++i) {
    const int die1 = RollDie();
    const int die2 = RollDie();
    std::cout << "    You rolled " << die1 << " and " << die2 << ". That's ";
    if (die1 == 1 && die2 == 1) {
      std::cout << "SKUNK\n";
      total = 0;
      return 0;
    }
    if (die1 == 1 || die2 == 1) {
      std::cout << "0\n";
      return 0;
    }
    std::cout << die1 + die2 << "\n";
    earned += die1 + die2;
  }
  return earned;
}

bool PlayTurn(const std::string& name, int max_rolls, int& total) {
  std::cout << name << ", its your turn\n";
  const int earned = ResolveTurn(max_rolls, total);
  total += earned;
  std::cout << "That's " << earned << " points for your turn\n";
  if (total >= kTarget) {
    std::cout << name << " won the game with " << total << " points\n";
    return true;
  }
  std::cout << "Total points = " << total << "\n\n";
  return false;
}
