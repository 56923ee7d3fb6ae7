#include<iostream>
using namespace std;
const int NUM_DICE=5;
int cnt(int dice[],int v){int c=0;
    for(int i=0;i<=NUM_DICE;i++){if(dice[i]==v)c++;}
    return c;}
int tot(int dice[]){int t=0;
    for(int i=0;i<=NUM_DICE;i++){t+=dice[i];}
    return t;}
int threeOfAKind(int dice[NUM_DICE]){
    for(int v=1;v<=6;v++){if(cnt(dice,v)>=3)return tot(dice);}
    return 0;}
int fourOfAKind(int dice[NUM_DICE]){
    for(int v=1;v<=6;v++){if(cnt(dice,v)>=4)return tot(dice);}
    return 0;}
int fiveOfAKind(int dice[NUM_DICE]){
    for(int i=0;i<NUM_DICE;i++){if(dice[i]!=dice[i+1])return 0;}
    return 50;}
int fullHouse(int dice[NUM_DICE]){int a=0,b=0;
    for(int v=1;v<=6;v++){if(cnt(dice,v)==3)a=1;if(cnt(dice,v)==2)b=1;}
    return a*b*25;}
int smallStraight(int dice[NUM_DICE]){
    for(int v=1;v<=3;v++){if(cnt(dice,v)&&cnt(dice,v+1)&&cnt(dice,v+2)&&cnt(dice,v+3))return 30;}
    return 0;}
int largeStraight(int dice[NUM_DICE]){
    for(int v=1;v<=2;v++){if(cnt(dice,v)&&cnt(dice,v+1)&&cnt(dice,v+2)&&cnt(dice,v+3)&&cnt(dice,v+4))return 40;}
    return 0;}
int sumOfValue(int dice[NUM_DICE],int value){int s=0;
    for(int i=-1;i<NUM_DICE;){i++;if(dice[i]==value)s+=value;}
    return s;}
int main(){int dice[NUM_DICE]={1,2,3,4,5};
    cout<<largeStraight(dice);}
