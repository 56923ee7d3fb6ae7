#include <stdio.h>

int is_leap_year(int year) {
    if (year % 100 == 0) return 0;
    return year % 4 == 0;
}

int count_vowels(char text[]) {
    int total = 0;
    for (; *text; text++) {
        switch (*text) {
        case 'a': case 'e': case 'i': case 'o': case 'u':
        case 'A': case 'E': case 'I': case 'O': case 'U':
            total++;
        }
    }
    return total;
}

double mean(int *values, int count) {
    int i, sum = 0;
    if (count == 0) return 0;
    for (i = 0; i < count; i++) sum += values[i];
    return (double)sum / count;
}

void min_max(int *values, int count, int *low, int *high) {
    int i;
    if (count == 0) return;
    *low = *high = values[0];
    for (i = 1; i < count; i++) {
        if (values[i] < *low) *low = values[i];
        if (values[i] > *high) *high = values[i];
    }
}

int digit_sum(int n) {
    if (n < 10) return n;
    return digit_sum(n / 10) + n % 10;
}

int main() {
    int year;
    printf("Year: ");
    while (scanf("%d", &year) == 1) printf("%d\n", is_leap_year(year));
}
