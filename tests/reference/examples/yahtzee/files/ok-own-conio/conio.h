// there is no conio.h on my Mac so I made one
#pragma once
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

int getch()
{
    termios old = {}, raw;
    tcgetattr(0, &old);
    raw = old;
    raw.c_lflag &= ~(ICANON | ECHO);
    tcsetattr(0, TCSANOW, &raw);
    int c = getchar();
    tcsetattr(0, TCSANOW, &old);
    return c;
}

void waitKey(const char *text)
{
    puts(text);
    getch();
}

