#include "Game.h"
int main() { Game().run(); }
