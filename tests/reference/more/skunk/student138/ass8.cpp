#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;


void larryTurn(int &totalScore);
void curlyTurn(int &totalScore);
void moeTurn(int &totalScore);
int rollDie(int sides = 6);

int main()
{
    int larryTotal = 0, curlyTotal = 0, moeTotal = 0;
    srand(time(0));

    while (true)
    {
        larryTurn(larryTotal);
        if (larryTotal >= 100)
        {
            cout << "Larry won the game with " << larryTotal << " points" << endl;
            break;
        }
        curlyTurn(curlyTotal);
        if (curlyTotal >= 100)
        {
            cout << "Curly won the game with " << curlyTotal << " points" << endl;
            break;
        }
        moeTurn(moeTotal);
        if (moeTotal >= 100)
        {
            cout << "Moe won the game with " << moeTotal << " points" << endl;
            break;
        }
    }
    return 0;
}

// larry
void larryTurn(int &totalScore)
{
    int first, second;
    int turnScore = 0;

    cout << "Larry, its your turn" << endl;
    first = rollDie();
    second = rollDie();
    if (first == 1 && second == 1)
    {
        cout << "    You rolled " << first << " and " << second << ". That's SKUNK" << endl;
        turnScore = 0;
        totalScore = 0;
        cout << "That's " << turnScore << " points for your turn" << endl;
        cout << "Total points = " << totalScore << endl << endl;
        return;
    }
    if (first == 1 || second == 1)
    {
        cout << "    You rolled " << first << " and " << second << ". That's 0" << endl;
        turnScore = 0;
        cout << "That's " << turnScore << " points for your turn" << endl;
        cout << "Total points = " << totalScore << endl << endl;
        return;
    }
    turnScore += first + second;
    cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
    totalScore += turnScore;
    if (totalScore >= 100) return;
    cout << "That's " << turnScore << " points for your turn" << endl;
    cout << "Total points = " << totalScore << endl << endl;
}

// curly
void curlyTurn(int &totalScore)
{
    int first, second;
    int turnScore = 0;

    cout << "Curly, its your turn" << endl;
    for (int rolls = 1; rolls <= 3; rolls++)
    {
        first = rollDie();
        second = rollDie();
        if (first == 1 && second == 1)
        {
            cout << "    You rolled " << first << " and " << second << ". That's SKUNK" << endl;
            turnScore = 0;
            totalScore = 0;
            cout << "That's " << turnScore << " points for your turn" << endl;
            cout << "Total points = " << totalScore << endl << endl;
            return;
        }
        if (first == 1 || second == 1)
        {
            cout << "    You rolled " << first << " and " << second << ". That's 0" << endl;
            turnScore = 0;
            cout << "That's " << turnScore << " points for your turn" << endl;
            cout << "Total points = " << totalScore << endl << endl;
            return;
        }
        turnScore += first + second;
        cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
        if (totalScore + turnScore >= 100) break;
    }
    totalScore += turnScore;
    if (totalScore >= 100) return;
    cout << "That's " << turnScore << " points for your turn" << endl;
    cout << "Total points = " << totalScore << endl << endl;
}

// moe
void moeTurn(int &totalScore)
{
    int first, second;
    int turnScore = 0;

    cout << "Moe, its your turn" << endl;
    for (int rolls = 1; ; rolls++)
    {
        first = rollDie();
        second = rollDie();
        if (first == 1 && second == 1)
        {
            cout << "    You rolled " << first << " and " << second << ". That's SKUNK" << endl;
            turnScore = 0;
            totalScore = 0;
            cout << "That's " << turnScore << " points for your turn" << endl;
            cout << "Total points = " << totalScore << endl << endl;
            return;
        }
        if (first == 1 || second == 1)
        {
            cout << "    You rolled " << first << " and " << second << ". That's 0" << endl;
            turnScore = 0;
            cout << "That's " << turnScore << " points for your turn" << endl;
            cout << "Total points = " << totalScore << endl << endl;
            return;
        }
        turnScore += first + second;
        cout << "    You rolled " << first << " and " << second << ". That's " << first + second << endl;
        if (totalScore + turnScore >= 100) break;
    }
    totalScore += turnScore;
    if (totalScore >= 100) return;
    cout << "That's " << turnScore << " points for your turn" << endl;
    cout << "Total points = " << totalScore << endl << endl;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}

