/*********************************
 * Assignment 8
 * Input: none   Output: the game
 *********************************/
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void playerGoes(string, int &, int = 200);
void printTotal(int);
void printWinner(string, int);

int main()
{
    int larryPts = 0;   // Larry's points
    int curlyPts = 0;   // Curly's points
    int moePts = 0;     // Moe's points
    bool playing = true;
    srand(time(0));

    while (playing)
    {
        playerGoes("Larry", larryPts, 1);
        if (larryPts > 100)
        {
            printWinner("Larry", larryPts);
            break;
        }
        printTotal(larryPts);

        playerGoes("Curly", curlyPts, 3);
        if (curlyPts >= 100)
        {
            printWinner("Curly", curlyPts);
            break;
        }
        printTotal(curlyPts);

        playerGoes("Moe", moePts);
        if (moePts >= 100)
        {
            printWinner("Moe", moePts);
            break;
        }
        printTotal(moePts);
    }
    return 0;
}

// Pre: pts is the score   Post: pts is updated
void playerGoes(string name, int &pts, int chances)
{
    int subtotal = 0;
    cout << name << ", its your turn" << endl;
    do
    {
        int dieA = rand() % 6 + 1;
        int dieB = rand() % 6 + 1;
        chances--;
        cout << "    You rolled " << dieA << " and " << dieB << ". That's ";
        if (dieA != 1 && dieB != 1)
        {
            subtotal += dieA + dieB;
            cout << dieA + dieB << endl;
        }
        else
        {
            subtotal = 0;
            chances = 0;
            if (dieA == dieB) { pts = 0; cout << "SKUNK" << endl; }
            else cout << 0 << endl;
        }
    } while (chances > 0 && pts + subtotal < 100);
    pts += subtotal;
    cout << "That's " << subtotal << " points for your turn" << endl;
}

void printTotal(int pts) { cout << "Total points = " << pts << endl << endl; }

void printWinner(string name, int pts) { cout << name << " won the game with " << pts << " points" << endl; }
