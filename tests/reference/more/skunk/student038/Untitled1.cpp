#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int ones(int &sum);
int single(int &tot);
int triple(int &tot);
int endless(int &tot, int goal=100);

int main()
{
   srand(time(NULL));
   int tot[3]={0,0,0};
   for(int t=0;;t++)
   {
      int w=t%3;
      string nm = w==0 ? "Larry" : w==1 ? "Curly" : "Moe";
      cout<<nm<<", its your turn\n";
      int p = w==0 ? single(tot[w]) : w==1 ? triple(tot[w]) : endless(tot[w]);
      tot[w]+=p;
      cout<<"That's "<<p<<" points for your turn\n";
      if(tot[w]>=100){ cout<<nm<<" won the game with "<<tot[w]<<" points\n"; break; }
      cout<<"Total points = "<<tot[w]<<"\n\n";
   }
}
//rolls and gives back how many ones there were
int ones(int &sum)
{
   int a,b;
   while((a=rand()&7)>5);
   while((b=rand()&7)>5);
   int n=!a+!b;
   cout<<"    You rolled "<<a+1<<" and "<<b+1<<". That's ";
   if(n==2) cout<<"SKUNK\n";
   if(n==1) cout<<"0\n";
   if(n==0){ cout<<a+b+2<<"\n"; sum+=a+b+2; }
   return n;
}
int single(int &tot)
{
   int s=0;
   if(ones(s)==2) tot=0;
   return s;
}
int triple(int &tot)
{
   int s=0;
   int n1=ones(s);
   if(n1==2) tot=0;
   if(n1>0) return 0;
   if(tot+s>=100) return s;
   int n2=ones(s);
   if(n1==2) tot=0;
   if(n2>0) return 0;
   if(tot+s>=100) return s;
   int n3=ones(s);
   if(n3==2) tot=0;
   if(n3>0) return 0;
   return s;
}
int endless(int &tot,int goal)
{
   int s=0;
   while(tot+s<goal)
   {
      int n=ones(s);
      if(n==2) tot=0;
      if(n>0) return 0;
   }
   return s;
}
