#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
#define nl '\n'
typedef long long ll;
const vector<string> N={"Larry","Curly","Moe"};
const int L[]={1,3,(int)1e9};
const vector<string> TAUNT={"Oh, a wise guy, eh?","Soitenly!","Why I oughta...","Woo woo woo!"};
ll rnd(ll lo=1,ll hi=6);
bool solve(int p,ll&s);
void taunt();
signed main(){
    ios::sync_with_stdio(false);cin.tie(nullptr);
    ll s[3]={};
    for(;;)rep(p,3)if(solve(p,s[p]))return 0;
}
ll rnd(ll lo,ll hi){
    static mt19937 g(chrono::steady_clock::now().time_since_epoch().count());
    return uniform_int_distribution<ll>(lo,hi)(g);
}
void taunt(){if(rnd(0,1))cout<<"    \""<<TAUNT[rnd(0,3)]<<"\""<<nl;}
bool solve(int p,ll&s){
    cout<<N[p]<<", its your turn"<<nl;
    taunt();
    ll t=0;
    rep(i,L[p]){
        ll a=rnd(),b=rnd();
        cout<<"    You rolled "<<a<<" and "<<b<<". That's ";
        if(a+b==2){cout<<"SKUNK"<<nl;s=t=0;break;}
        if(min(a,b)==1){cout<<0<<nl;t=0;break;}
        cout<<a+b<<nl;
        if(s+(t+=a+b)>=100)break;
    }
    s+=t;
    cout<<"That's "<<t<<" points for your turn"<<nl;
    if(s>=100){cout<<N[p]<<" won the game with "<<s<<" points"<<nl;return 1;}
    cout<<"Total points = "<<s<<nl<<nl;
    return 0;
}
