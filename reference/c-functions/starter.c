/* Fill in each function. */
#include <stdbool.h>
#include <stdio.h>

bool is_leap_year(int year)
{
    return false;
}

int count_vowels(const char *text)
{
    return 0;
}

double mean(const int values[], int count)
{
    return 0;
}

void min_max(const int values[], int count, int *low, int *high)
{
}

int digit_sum(int n)
{
    return 0;
}

int main(void)
{
    printf("%d (should be 22)\n", digit_sum(1984));
    return 0;
}
