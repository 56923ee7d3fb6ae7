#include <iostream>
#include <stack>

int main() {
    int number = 1;
    for (std::string text; std::getline(std::cin, text); number++) {
        std::stack<long> waiting;
        for (char symbol : text) {
            switch (symbol) {
                case ' ': break;
                case '+': case '*': {
                    long right = waiting.top();
                    waiting.pop();
                    waiting.top() = symbol == '+' ? waiting.top() + right : waiting.top() * right;
                    break;
                }
                default: waiting.push(symbol - 48);
            }
        }
        printf("Result %d: %ld\n", number, waiting.top());
    }
}
