#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

bool stooge(string name, int &score, int nerve = 1);
int evaluate(int a, int b);

int main(){
    int s1(0), s2(0), s3(0);
    srand(time(0));
    while(true){
        if(stooge("Larry", s1) || stooge("Curly", s2, 3) || stooge("Moe", s3, 32000))
            break;
    }
    return 0;
}

int evaluate(int a, int b){
    if(a == 1) return 0;
    if(b == 1) return 0;
    return a + b;
}

// added this at the end to clean things up
int d6(){
    return "123456"[rand() % 6] - '0';
}

bool stooge(string name, int &score, int nerve){
    cout << name << ", its your turn" << endl;
    int pile(0);
    for(; nerve; nerve--){
        int a(d6()), b(d6()), e(evaluate(a, b));
        cout << "    You rolled " << a << " and " << b << ". That's ";
        if(a == 1 && b == 1){ cout << "SKUNK"; score = 0; }
        else cout << e;
        cout << endl;
        pile = e ? pile + e : 0;
        if(!e || pile + score >= 100) break;
    }
    score += pile;
    cout << "That's " << pile << " points for your turn" << endl;
    if(score >= 100) cout << name << " won the game with " << score << " points" << endl;
    else cout << "Total points = " << score << endl << endl;
    return score >= 100;
}
