#include <stdio.h>
#define MOST 100

int largest(int values[], int count) {
    int best = values[0];
    for (int i = 1; i < count; i++) {
        if (values[i] > best) best = values[i];
    }
    return best;
}

void sort(int values[], int count) {
    for (int pass = 0; pass < count; pass++) {
        for (int i = 0; i + 1 < count - pass; i++) {
            if (values[i] > values[i + 1]) {
                int kept = values[i];
                values[i] = values[i + 1];
                values[i + 1] = kept;
            }
        }
    }
}

int main(void) {
    int values[MOST], count = 0, total = 0;
    // keep on reading untill the end
    while (scanf("%d", &values[count]) == 1) {
        total += values[count];
        count++;
    }
    sort(values, count);
    printf("Largest: %d\n", largest(values, count));
    printf("Median: %d, mean: %d\n", values[count / 2], total / count);
    return 0;
}
