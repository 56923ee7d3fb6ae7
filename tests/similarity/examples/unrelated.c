#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int *numbers = NULL, next;
    size_t size = 0;
    long sum = 0;
    while (scanf("%d", &next) != EOF) {
        numbers = realloc(numbers, (size + 1) * sizeof *numbers);
        numbers[size++] = next;
    }
    qsort(numbers, size, sizeof *numbers, ascending);
    for (int *at = numbers; at != numbers + size; at++) sum += *at;
    printf("Largest: %d\n", numbers[size - 1]);
    printf("Median: %d, mean: %ld\n", numbers[size >> 1], sum / (long)size);
    free(numbers);
}
