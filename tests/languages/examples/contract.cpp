#include <cstdlib>
#include <fstream>
#include <iostream>

int runs = 0;

int twice(int n) { return 2 * n; }

int ask(const char *prompt) {
    int number = 0;
    std::cout << prompt;
    std::cin >> number;
    return number;
}

int main(int argc, char **argv) {
    int task = ask("");
    if (task == 1) {
        int a = ask("a: ");
        int b = ask("b: ");
        std::cout << a + b << "\n";
    }
    if (task == 2) std::cout << ++runs << "\n";
    for (int i = 0; task == 3 && i < 12; i++) std::cout << rand() % 6 + 1;
    if (task == 4) {
        std::cout << "bye\n";
        exit(3);
    }
    while (task == 5) continue;
    while (task == 6) std::cout << "again\n";
    if (task == 7) throw task;
    if (task == 8) std::ofstream(argv[1]) << std::ifstream("in.txt").rdbuf();
}
