#include "turns.h"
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
    cout << "That's " << turnScore << " points for your turn" << endl;
    cout << "Total points = " << totalScore << endl << endl;
}

int rollDie(int sides)
{
    return rand() % sides + 1;
}

