#include <iostream>
#include <bitset>
using namespace std;

int showing(int dice[5], int f){
   bitset<5> which;
   for(int i=0; i<5; i++) which[i] = dice[i]==f;
   return which.count();
}
int group(int dice[5], int n){
   int pts=0, yes=0;
   for(int i=0; i<5; i++){ pts+=dice[i]; if(showing(dice,dice[i])>=n) yes=1; }
   if(yes) return pts;
   return 0;
}
string pattern(int dice[5]){
   bitset<6> on;
   for(int i=0; i<5; i++) on.set(dice[i]-1);
   return on.to_string();
}
int threeOfAKind(int dice[5]){ return group(dice,3); }
int fourOfAKind(int dice[5]){ return group(dice,4); }
// If there are three dice with the same value, return 50,
// else return zero.
int fiveOfAKind(int dice[5]){ if(threeOfAKind(dice)) return 50; return 0; }
int fullHouse(int dice[5]){
   if(bitset<6>(pattern(dice)).count()==2 && !group(dice,4)) return 25;
   return 0;
}
int smallStraight(int dice[5]){ if(pattern(dice).find("1111")!=string::npos) return 30; return 0; }
int largeStraight(int dice[5]){ if(pattern(dice).find("11111")!=string::npos) return 40; return 0; }
int sumOfValue(int dice[5], int value){
   int pick=0;
   cout<<"Which number do you want to add up? ";
   cin>>pick;
   return pick*showing(dice,pick);
}
int main(){
   int dice[5];
   char more='y';
   while(more=='y' && cin){
      for(int i=0; i<5; i++){ dice[i]=rand()%6+1; cout<<dice[i]<<" "; }
      cout<<sumOfValue(dice,0)<<"\nAgain? ";
      cin>>more;
   }
}
