/*
  Name: Yahtzee™
  Copyright: ©
  Description: práctica 11 – puntuación
*/
#include <cstdlib>
#include <iostream>
#include <conio.h>
#include <windows.h>

using namespace std;

int veces(int dados[], int cara){
    int c=0;
    for(int i=0;i<5;i++){ if(dados[i]==cara){c++;} }
    return c;
}
int suma(int dados[]){
    int s=0;
    for(int i=0;i<5;i++){ s=s+dados[i]; }
    return s;
}
int threeOfAKind(int dados[5]){
    for(int c=1;c<=6;c++){
            if(veces(dados,c)>=3){ cout<<"¡Trío!"<<endl; system("PAUSE"); return suma(dados); }
    }
    return 0;
}
int fourOfAKind(int dados[5]){
    for(int c=1;c<=6;c++){
            if(veces(dados,c)>=4){ cout<<"¡Póker!"<<endl; getch(); return suma(dados); }
    }
    return 0;
}
int fiveOfAKind(int dados[5]){
    if(veces(dados,dados[0])==5){ system("color 0A"); Sleep(3000); return 50; }
    return 0;
}
int fullHouse(int dados[5]){
    int t=0;
    for(int i=0;i<5;i++){ t+=veces(dados,dados[i]); }
    cout<<"Press Enter…"; cin.get();
    if(t==13){ return 25; }
    return 0;
}
int smallStraight(int dados[5]){
    system("cls");
    for(int c=1;c<=3;c++){
            if(veces(dados,c)*veces(dados,c+1)*veces(dados,c+2)*veces(dados,c+3)>0){ return 30; }
    }
    return 0;
}
int largeStraight(int dados[5]){
    Sleep(500);
    if(veces(dados,2)*veces(dados,3)*veces(dados,4)*veces(dados,5)==1){ return 40; }
    return 0;
}
int sumOfValue(int dados[5],int value){ return veces(dados,value)*value; }

int main(int argc, char *argv[])
{
    int dados[5]={3,4,3,3,4};
    cout<<fullHouse(dados)<<endl;
    system("PAUSE");
    return EXIT_SUCCESS;
}
