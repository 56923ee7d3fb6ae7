#include "stdafx.h"
#include "Game.h"
int dice(int sides)
{
   return rand() % sides + 1;
}

