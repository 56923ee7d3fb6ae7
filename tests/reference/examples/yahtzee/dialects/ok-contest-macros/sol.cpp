#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define rep(i,a,b) for(int i=a;i<b;i++)
#define all(x) x.begin(),x.end()
#define endl '\n'
#define N 5
#define F first
#define S second
#define T true
#define dice d
#define value v
#define result res
#define max(a,b) ((a)>(b)?(a):(b))
static auto _ = [](){ios::sync_with_stdio(false);cin.tie(0);return 0;}();
map<int,int> fr(int*d){map<int,int>m;rep(i,0,N)m[d[i]]++;return m;}
ll mx(int*d){ll r=0;for(auto p:fr(d))r=max(r,p.S);return r;}
ll run(int*d){auto m=fr(d);ll dp[7]={},r=0;rep(i,1,7){if(m[i])dp[i]=dp[i-1]+1;r=max(r,dp[i]);}return r;}
ll threeOfAKind(int*dice){return (mx(d)>2)*accumulate(d,d+N,0LL);}
ll fourOfAKind(int*dice){return (mx(d)>3)*accumulate(d,d+N,0LL);}
ll fiveOfAKind(int*dice){return mx(d)/5*50;}
ll fullHouse(int*dice){return 25*(mx(d)==3&&fr(d).size()==2);}
ll smallStraight(int*dice){return 30*(run(d)>3);}
ll largeStraight(int*dice){return 40*(run(d)>4);}
ll sumOfValue(int*dice,ll value){return fr(d)[v]*v;}
#define int long long
signed main(){
    int t=0;cin>>t;
    while(t--&&cin){signed d[N]={1,1,1,1,1};rep(i,0,N)cin>>d[i];cout<<threeOfAKind(d)<<' '<<fullHouse(d)<<endl;}
}
