// Skunk as a finite state machine (we did these in digital logic)
#include <iostream>
#include <cstdlib>
#include <ctime>
enum class State { Announce, Roll, Bank, Report, Done };
struct Table { int who = 0, rolls = 0, pot = 0; int score[3] = {}; };
State step(State, Table&);
State roll(Table&);
const char* label(int);
int die(int faces = 6);

int main() {
  std::srand(std::time(nullptr));
  Table t;
  for (State s = State::Announce; s != State::Done; s = step(s, t)) {}
}

State step(State s, Table& t) {
  switch (s) {
    case State::Announce:
      t.rolls = t.pot = 0;
      std::cout << label(t.who) << ", its your turn\n";
      return State::Roll;
    case State::Roll: return roll(t);
    case State::Bank:
      t.score[t.who] += t.pot;
      std::cout << "That's " << t.pot << " points for your turn\n";
      return State::Report;
    default:
      if (t.score[t.who] > 99) {
        std::cout << label(t.who) << " won the game with " << t.score[t.who] << " points\n";
        return State::Done;
      }
      std::cout << "Total points = " << t.score[t.who] << "\n\n";
      t.who = (t.who + 1) % 3;
      return State::Announce;
  }
}
State roll(Table& t) {
  int a = die(), b = die();
  std::cout << "    You rolled " << a << " and " << b << ". That's ";
  switch ((a == 1) + (b == 1)) {
    case 2: std::cout << "SKUNK\n"; t.pot = t.score[t.who] = 0; return State::Bank;
    case 1: std::cout << "0\n"; t.pot = 0; return State::Bank;
  }
  std::cout << a + b << '\n';
  t.pot += a + b;
  ++t.rolls;
  bool enough = t.who == 0 || (t.who == 1 && t.rolls == 3) || t.pot + t.score[t.who] > 99;
  return enough ? State::Bank : State::Roll;
}
const char* label(int i) { return i == 0 ? "Larry" : i == 1 ? "Curly" : "Moe"; }
int die(int faces) { return faces - std::rand() % faces; }
