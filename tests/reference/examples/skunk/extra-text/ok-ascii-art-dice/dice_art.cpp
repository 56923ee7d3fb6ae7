// extra credit?? it draws the dice
#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
using namespace std;
const string PIPS[6][3] = {
  {"     ","  o  ","     "}, {"o    ","     ","    o"}, {"o    ","  o  ","    o"},
  {"o   o","     ","o   o"}, {"o   o","  o  ","o   o"}, {"o   o","o   o","o   o"}};
const string STOOGE[] = {"Larry","Curly","Moe"};
void draw(int left, int right, string gap = "  ");
int pick();
bool oneThrow(int &turnScore, int &gameScore);

int main(){
  srand(time(0));
  int gameScore[3]={0};
  for(int p=0;;p=p==2?0:p+1){
    cout<<">>> "<<STOOGE[p]<<", it's your turn <<<\n";
    int turnScore=0, n=0;
    while(oneThrow(turnScore,gameScore[p])){
      n++;
      if(p==0||(p==1&&n>2)||turnScore+gameScore[p]>=100) break;
    }
    gameScore[p]+=turnScore;
    cout<<"That's "<<turnScore<<" points for your turn\n";
    if(gameScore[p]>=100){
      cout<<"*** "<<STOOGE[p]<<" won the game with "<<gameScore[p]<<" points ***\n";
      cout<<"Nyuk nyuk nyuk!\n";
      return 0;
    }
    cout<<"Total points = "<<gameScore[p]<<"\n\n";
  }
}
int pick(){ return (int)(6.0*rand()/(RAND_MAX+1.0)); }
void draw(int left,int right,string gap){
  cout<<"    +-----+"<<gap<<"+-----+\n";
  for(int r=0;r<3;r++) cout<<"    |"<<PIPS[left][r]<<"|"<<gap<<"|"<<PIPS[right][r]<<"|\n";
  cout<<"    +-----+"<<gap<<"+-----+\n";
}
bool oneThrow(int &turnScore,int &gameScore){
  int i=pick(), j=pick();
  draw(i,j);
  cout<<"    You rolled "<<i+1<<" and "<<j+1<<". That's ";
  if(i&&j){ cout<<i+j+2<<"\n"; turnScore+=i+j+2; return true; }
  turnScore=0;
  if(i||j) cout<<"0\n";
  else { cout<<"SKUNK\n"; gameScore=0; }
  return false;
}
