#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &score);
void curlyTurn(int &score);
void moeTurn(int &score);
int rollDie(int sides = 6);

int main()
{
    int larry = 0, curly = 0, moe = 0;
    srand(time(0));

    while (true)
    {
        larryTurn(larry);
        if (larry >= 100)
        {
            cout << "Player 1 won the game with " << larry << " points" << endl;
            break;
        }
        curlyTurn(curly);
        if (curly >= 100)
        {
            cout << "Player 2 won the game with " << curly << " points" << endl;
            break;
        }
        moeTurn(moe);
        if (moe >= 100)
        {
            cout << "Player 3 won the game with " << moe << " points" << endl;
            break;
        }
    }
    return 0;
}

// larry
void larryTurn(int &score)
{
    int d1, d2;
    int pts = 0;
    int rolls = 0;
    bool done = false;

    cout << "Player 1, its your turn" << endl;
    while (!done)
    {
        d1 = rollDie();
        d2 = rollDie();
        rolls++;
        if (d1 == 1 && d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
            pts = 0;
            score = 0;
            done = true;
        }
        else if (d1 == 1 || d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
            pts = 0;
            done = true;
        }
        else
        {
            pts += d1 + d2;
            cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
            if (rolls == 1) done = true;
        }
    }
    score += pts;
    cout << "That's " << pts << " points for your turn" << endl;
    cout << "Total points = " << score << endl << endl;
}

// curly
void curlyTurn(int &score)
{
    int d1, d2;
    int pts = 0;
    int rolls = 0;
    bool done = false;

    cout << "Player 2, its your turn" << endl;
    while (!done)
    {
        d1 = rollDie();
        d2 = rollDie();
        rolls++;
        if (d1 == 1 && d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
            pts = 0;
            score = 0;
            done = true;
        }
        else if (d1 == 1 || d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
            pts = 0;
            done = true;
        }
        else
        {
            pts += d1 + d2;
            cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
            if (rolls == 3 || score + pts >= 100) done = true;
        }
    }
    score += pts;
    cout << "That's " << pts << " points for your turn" << endl;
    cout << "Total points = " << score << endl << endl;
}

// moe
void moeTurn(int &score)
{
    int d1, d2;
    int pts = 0;
    int rolls = 0;
    bool done = false;

    cout << "Player 3, its your turn" << endl;
    while (!done)
    {
        d1 = rollDie();
        d2 = rollDie();
        rolls++;
        if (d1 == 1 && d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
            pts = 0;
            score = 0;
            done = true;
        }
        else if (d1 == 1 || d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
            pts = 0;
            done = true;
        }
        else
        {
            pts += d1 + d2;
            cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
            if (pts >= 30 || score + pts >= 100) done = true;
        }
    }
    score += pts;
    cout << "That's " << pts << " points for your turn" << endl;
    cout << "Total points = " << score << endl << endl;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}

