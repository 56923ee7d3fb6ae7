// One loop in main, one roll each time round
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

const char *const WHO[] = {"Larry", "Curly", "Moe"};

int rollDie(int sides = 6);
void rollBoth(int &left, int &right);
bool satisfied(int cur, int rolls, int wouldHave);

int main(){
    srand(time(0));
    int bank[3] = {0, 0, 0};
    int cur = 0;
    int rolls = 0, run = 0, left = 0, right = 0;
    while(true){
        if(rolls == 0) cout << WHO[cur] << ", its your turn" << endl;
        rollBoth(left, right);
        rolls++;
        bool stop = true;
        cout << "    You rolled " << left << " and " << right << ". That's ";
        if(left * right == 1){
            cout << "SKUNK" << endl;
            run = 0;
            bank[cur] = 0;
        }
        else if(left == 1 || right == 1){
            cout << 0 << endl;
            run = 0;
        }
        else{
            cout << left + right << endl;
            run += left + right;
            stop = satisfied(cur, rolls, bank[cur] + run);
        }
        if(!stop) continue;
        bank[cur] += run;
        cout << "That's " << run << " points for your turn" << endl;
        if(bank[cur] >= 100) break;
        cout << "Total points = " << bank[cur] << endl << endl;
        rolls = 0;
        cur = (cur + 1) % 3;
    }
    cout << WHO[cur] << " won the game with " << bank[cur] << " points";
    return 0;
}

void rollBoth(int &left, int &right){
    left = rollDie();
    right = rollDie();
}

bool satisfied(int cur, int rolls, int wouldHave){
    if(cur == 0) return true;
    if(cur == 1) return rolls == 3 || wouldHave >= 100;
    return wouldHave >= 100;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}
