//
//  main.cpp
//  Assignment 8
//
//  Copyright © 2019. All rights reserved.
//

#include "Game.hpp"
int main()
{
   string data[3] = {"Larry", "Curly", "Moe"};
   int totals[3] = {0, 0, 0};
   int size[3] = {1, 3, 1000};
   int index = 0;
   srandom((unsigned)time(NULL));

   while (true)
   {
      takeTurn(data[index], totals[index], size[index]);
      if (totals[index] >= 100) break;
      index = (index + 1) % 3;
   }
   showWinner(data[index], totals[index]);
   return 0;
}

