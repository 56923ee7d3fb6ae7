// versión 2
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
#include <windows.h>
#include <conio.h>
using namespace std;


void larryTurn(int &score);
void curlyTurn(int &score);
void moeTurn(int &score);
int rollDie(int sides = 6);
void gotoxy(int col, int row);
void setColor(int c = 7);

int main()
{
    int larry = 0, curly = 0, moe = 0;
    srand(time(0));
    system("cls");
    gotoxy(30, 0);
    cout << "*** DICE GAME ***" << endl;

    while (TRUE)
    {
        larryTurn(larry);
        if (larry >= 100)
        {
            cout << "Larry won the game with " << larry << " points" << endl;
            break;
        }
        curlyTurn(curly);
        if (curly >= 100)
        {
            cout << "Curly won the game with " << curly << " points" << endl;
            break;
        }
        moeTurn(moe);
        if (moe >= 100)
        {
            cout << "Moe won the game with " << moe << " points" << endl;
            break;
        }
    }
    getch();
    return 0;
}

// larry
void larryTurn(int &score)
{
    int d1, d2;
    int pts = 0;
    int count = 0;
    BOOL done = FALSE;

    setColor(14);
    cout << "Larry, its your turn" << endl;
    setColor();
    while (!done)
    {
        d1 = rollDie();
        d2 = rollDie();
        count++;
        if (d1 == 1 && d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
            pts = 0;
            score = 0;
            done = TRUE;
        }
        else if (d1 == 1 || d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
            pts = 0;
            done = TRUE;
        }
        else
        {
            pts += d1 + d2;
            cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
            if (count == 1) done = TRUE;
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
    int count = 0;
    BOOL done = FALSE;

    setColor(14);
    cout << "Curly, its your turn" << endl;
    setColor();
    while (!done)
    {
        d1 = rollDie();
        d2 = rollDie();
        count++;
        if (d1 == 1 && d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
            pts = 0;
            score = 0;
            done = TRUE;
        }
        else if (d1 == 1 || d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
            pts = 0;
            done = TRUE;
        }
        else
        {
            pts += d1 + d2;
            cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
            if (count == 3 || score + pts >= 100) done = TRUE;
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
    int count = 0;
    BOOL done = FALSE;

    setColor(14);
    cout << "Moe, its your turn" << endl;
    setColor();
    while (!done)
    {
        d1 = rollDie();
        d2 = rollDie();
        count++;
        if (d1 == 1 && d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's SKUNK" << endl;
            pts = 0;
            score = 0;
            done = TRUE;
        }
        else if (d1 == 1 || d2 == 1)
        {
            cout << "    You rolled " << d1 << " and " << d2 << ". That's 0" << endl;
            pts = 0;
            done = TRUE;
        }
        else
        {
            pts += d1 + d2;
            cout << "    You rolled " << d1 << " and " << d2 << ". That's " << d1 + d2 << endl;
            if (score + pts >= 100) done = TRUE;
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

void gotoxy(int col, int row)
{
    COORD c;
    c.X = col;
    c.Y = row;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

void setColor(int c)
{
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), c);
}

