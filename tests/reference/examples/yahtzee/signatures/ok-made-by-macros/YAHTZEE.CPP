// MACROS SAVE TYPING
#include <stdio.h>
#define LOOP(v,a,b) for(int v=a;v<=b;v++)
#define SCORER(name,test,pts) \
    extern "C" int name(int *d) { \
        int c[7]={0}, g[6]={0}, sum=0; \
        LOOP(i,0,4) { c[d[i]]++; sum+=d[i]; } \
        LOOP(i,1,6) g[c[i]]++; \
        printf("%s -> %d\n", #name, (test)?(pts):0); \
        return (test)?(pts):0; }
#define KIND(word,test,pts) SCORER(word##OfAKind,test,pts)
#define RUN(a) (c[a]&&c[a+1]&&c[a+2]&&c[a+3])
#define PROGRAM int main(void)

KIND(three, g[3]||g[4]||g[5], sum)
KIND(four, g[4]||g[5], sum)
KIND(five, g[5], 50)
SCORER(fullHouse, g[3]&&g[2], 25)
SCORER(smallStraight, RUN(1)||RUN(2)||RUN(3), 30)
SCORER(largeStraight, RUN(2)&&(c[1]||c[6]), 40)

extern "C" int sumOfValue(int *d, int value)
{
    int s=0;
    LOOP(i,0,4) if(d[i]==value) s+=value;
    return s;
}

PROGRAM
{
    int d[5]={1,2,3,4,6};
    threeOfAKind(d); smallStraight(d); largeStraight(d);
    return 0;
}
