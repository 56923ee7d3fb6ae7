#pragma once
const int NUM_DICE = 5;

int howMany(const int dice[], int face)
{
    int n = 0;
    for (int i = 0; i < NUM_DICE; i++)
        if (dice[i] == face) n++;
    return n;
}

int addUp(const int dice[])
{
    return dice[0] + dice[1] + dice[2] + dice[3] + dice[4];
}

