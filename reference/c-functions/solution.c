/* Five small functions. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

bool is_leap_year(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

int count_vowels(const char *text)
{
    int count = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (strchr("aeiou", tolower((unsigned char)text[i]))) {
            count++;
        }
    }
    return count;
}

double mean(const int values[], int count)
{
    if (count == 0) {
        return 0;
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / count;
}

void min_max(const int values[], int count, int *low, int *high)
{
    for (int i = 0; i < count; i++) {
        if (i == 0 || values[i] < *low) {
            *low = values[i];
        }
        if (i == 0 || values[i] > *high) {
            *high = values[i];
        }
    }
}

int digit_sum(int n)
{
    return n == 0 ? 0 : n % 10 + digit_sum(n / 10);
}

int main(void)
{
    printf("The digits of 1984 add up to %d.\n", digit_sum(1984));
    return 0;
}
