#include <iostream>
#include <stdlib.h>
using namespace std;
const int NUM_DICE = 5;

#include "functions.cpp" // moved them out because it was getting long

int main(){
  int dice[NUM_DICE];
  srand(time(NULL));
  for(int r=0;r<20;r++){
    for(int i=0;i<NUM_DICE;i++) dice[i]=rand()%6+1;
    order(dice);
    cout<<threeOfAKind(dice)<<" "<<fourOfAKind(dice)<<" "<<fullHouse(dice)<<"\n";
  }
}
