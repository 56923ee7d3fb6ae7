#include<iostream>
#include<cstdlib>
#include<ctime>
using namespace std;
int roll(int &total);
void larrysTurn(int &total);
void curlysTurn(int &total);
void moesTurn(int &total);
void endTurn(string name,int &total,int pts=0);
int main(){
srand(time(0));
int L=0,C=0,M=0;
while(M<100){
larrysTurn(L);
if(L>=100)break;
curlysTurn(C);
if(C>=100)break;
moesTurn(M);}
return 0;}
int roll(int &total){
int a=rand()%6+1;
int b=rand()%6+1;
cout<<"    You rolled "<<a<<" and "<<b<<". That's ";
if(a==1&&b==1){cout<<"SKUNK"<<endl;total=0;return 0;}
if(a==1||b==1){cout<<0<<endl;return 0;}
cout<<a+b<<endl;
return a+b;}
void larrysTurn(int &total){
cout<<"Larry, its your turn"<<endl;
int r=roll(total);
endTurn("Larry",total,r);}
void curlysTurn(int &total){
cout<<"Curly, its your turn"<<endl;
int pts=0;
for(int i=0;i<3;i++){
int r=roll(total);
if(r==0){endTurn("Curly",total);return;}
pts+=r;
total+=r; //so I can check for a win
if(total+pts>=100)i=3;
total-=r;}
endTurn("Curly",total,pts);}
void moesTurn(int &total){
cout<<"Moe, its your turn"<<endl;
int pts=0;
while(total+pts<100){
int r=roll(total);
if(r==0){endTurn("Moe",total);return;}
pts+=r;}
endTurn("Moe",total,pts);}
void endTurn(string name,int &total,int pts){
total+=pts;
cout<<"That's "<<pts<<" points for your turn"<<endl;
if(total>=100)cout<<name<<" won the game with "<<total<<" points"<<endl;
else cout<<"Total points = "<<total<<endl<<endl;}
