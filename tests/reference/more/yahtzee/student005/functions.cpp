void order(int d[]){
  for(int i=1;i<NUM_DICE;i++)
    for(int j=i;j>0&&d[j]>d[j-1];j--)
      swap(d[j],d[j-1]);
}
int add(int d[]){ return d[0]+d[1]+d[2]+d[3]+d[4]; }
int threeOfAKind(int d[NUM_DICE]){
  order(d);
  if(d[0]==d[2]||d[1]==d[3]||d[2]==d[4]) return add(d);
  return 0;
}
int fourOfAKind(int d[NUM_DICE]){
  order(d);
  if(d[0]==d[3]||d[1]==d[4]) return add(d);
  return 0;
}
int fiveOfAKind(int d[NUM_DICE]){
  order(d);
  if(d[0]==d[4]){ cout<<"YAHTZEE"; return 50; }
  return 0;
}
int fullHouse(int d[NUM_DICE]){
  order(d);
  if(d[0]==d[1]&&d[3]==d[4]&&d[0]!=d[4]&&(d[2]==d[1]||d[2]==d[3])) return 25;
  return 0;
}
int steps(int d[]){
  order(d);
  int now=0,best=0;
  for(int i=0;i<4;i++){
    if(d[i]-d[i+1]==1) now++;
    else if(d[i]!=d[i+1]) now=0;
    best=max(best,now);
  }
  return best;
}
int smallStraight(int d[NUM_DICE]){ if(steps(d)>=3) return 30; return 0; }
int largeStraight(int d[NUM_DICE]){ if(steps(d)==4) return 40; return 0; }
int sumOfValue(int d[NUM_DICE],int value){
  int t=0;
  for(int i=0;i<NUM_DICE;i++) if(d[i]==value) t+=value;
  return t;
}
