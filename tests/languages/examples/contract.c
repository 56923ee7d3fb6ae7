#include <stdio.h>
#include <stdlib.h>

int runs = 0;

int twice(int n) { return 2 * n; }

int ask(const char *prompt) {
    int number = 0;
    printf("%s", prompt);
    scanf("%d", &number);
    return number;
}

int main(int argc, char **argv) {
    int task = ask("");
    if (task == 1) {
        int a = ask("a: ");
        printf("%d\n", a + ask("b: "));
    }
    if (task == 2) printf("%d\n", ++runs);
    for (int i = 0; task == 3 && i < 12; i++) printf("%d", rand() % 6 + 1);
    if (task == 4) {
        puts("bye");
        exit(3);
    }
    while (task == 5) continue;
    while (task == 6) puts("again");
    if (task == 7) abort();
    if (task == 8) fputc(fgetc(fopen("in.txt", "r")), fopen(argv[1], "w"));
    return 0;
}
