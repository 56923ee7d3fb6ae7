int getDie(int sides) {
  return rand() % (sides * 100) / 100 + 1;
}

int scoreRoll(int &total) {
  int one = getDie();
  int two = getDie();
  int value = one + two;
  if (one == 1 || two == 1) value = 0;
  cout << "    You rolled " << one << " and " << two << ". That's ";
  if (one + two == 2) {
    total = 0;
    cout << "SKUNK" << endl;
  } else
    cout << value << endl;
  return value;
}

bool runTurn(string name, int &total, int max) {
  cout << endl << name << ", its your turn" << endl;
  int pts = 0;
  for (int i = 1; i <= max; i++) {
    int v = scoreRoll(total);
    if (v == 0) { pts = 0; break; }
    pts += v;
    if (pts + total >= 100) break;
  }
  total += pts;
  cout << "That's " << pts << " points for your turn" << endl;
  if (total >= 100) {
    cout << name << " won the game with " << total << " points" << endl;
    return true;
  }
  cout << "Total points = " << total << endl;
  return false;
}
